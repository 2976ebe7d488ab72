import type { ComponentChildren, JSX } from "preact";
import { Keys } from "../board/pegs.tsx";

/** The top of a screen that has no turns or clock. */
export function Heading({
  title,
  detail,
  children,
}: {
  title: string;
  detail: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section class="status" aria-label="Game">
      <div class="title">
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {children}
    </section>
  );
}

/** Fills the coach's place on a wide screen, until the coach is asked for. */
export function Primer({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class="card primer" aria-label="Key pegs">
      <p>
        <Keys pegs={1} feedback={{ black: 1, white: 0 }} /> Right color, right slot
      </p>
      <p>
        <Keys pegs={1} feedback={{ black: 0, white: 1 }} /> Right color, wrong slot
      </p>
      <p class="fine">{children}</p>
    </section>
  );
}
