import type { ComponentChildren, JSX } from "preact";
import type { Rules } from "../../game/rules.ts";
import { words } from "../../words/index.ts";
import { boardStyle } from "../board/board.tsx";
import { KeyLegend } from "../board/key-legend.tsx";
import { refusal } from "../state/page.ts";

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
    <section class="status" aria-label={words.page.board.game}>
      <div class="title">
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {children}
    </section>
  );
}

/** Fills the coach's place on a wide screen, until the coach is asked for. */
export function Primer({ rules, children }: { rules: Rules; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card primer" aria-label={words.page.board.keyPegs}>
      <KeyLegend rules={rules} />
      {words.rules.ruleSentences(rules).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      <p class="fine">{children}</p>
    </section>
  );
}

interface ScreenProps {
  readonly rules: Rules;
  /** How many rows the board has. */
  readonly length: number;
  /** Classes for the layout. crowded: the controls fill their column on a phone on its side. noting: a row has a note. */
  readonly is: Readonly<Record<string, boolean>>;
  readonly status: ComponentChildren;
  readonly board: ComponentChildren;
  /** The coach's card. */
  readonly side: ComponentChildren;
  readonly tray: ComponentChildren;
}

/** The four areas that every screen has. */
export function ScreenLayout({ rules, length, is, status, board, side, tray }: ScreenProps): JSX.Element {
  const classes = Object.entries({ screen: true, ...is, noting: is.noting || refusal.value !== null }).flatMap(
    ([name, isOn]) => (isOn ? name : []),
  );
  return (
    <div class={classes.join(" ")} style={boardStyle(rules, length)}>
      {status}
      <div class="stage">
        {board}
        <div class="side">{side}</div>
      </div>
      {tray}
    </div>
  );
}
