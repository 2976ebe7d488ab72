import type { ComponentChildren, JSX } from "preact";
import { Keys } from "../board/pegs.tsx";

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
