import type { ComponentChildren, JSX } from "preact";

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
