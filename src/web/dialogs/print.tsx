import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Level } from "../../game/presets.ts";
import { LEVELS } from "../../game/presets.ts";
import { makeRules } from "../../game/rules.ts";
import { ruleOptionsOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { SHEET_STYLE, sheetBody } from "../../words/sheet.ts";
import { useAnswer } from "../coach/use-answer.tsx";
import { newSeed, session } from "../state/session.ts";
import { Dialog } from "./dialog.tsx";

const COUNTS = [3, 6, 12, 24];

/** A sheet of puzzles under the rules in play. */
export function PrintDialog(): JSX.Element {
  const { print, games } = words.panels;
  const [{ level, count, seed }, setOrder] = useState(() => ({ level: "easy" as Level, count: 6, seed: newSeed() }));
  const [rules] = useState(() => makeRules(session.value ? ruleOptionsOf(session.value) : {}));
  const { answer, pending } = useAnswer(
    words.play.waits.puzzle,
    { name: "makePuzzles", args: [rules, seed, level, count] },
    [level, count],
  );
  useLayoutEffect(() => answer && showWhenPrinted(sheetBody(rules, answer)), [answer]);
  return (
    <Dialog title={print.title}>
      <p>
        {print.guide} {games.withBoard(rules)}
      </p>
      <fieldset class="chips" aria-label={print.level}>
        {LEVELS.map((some) => (
          <button
            type="button"
            key={some}
            aria-pressed={some === level}
            onClick={() => setOrder({ level: some, count, seed })}
          >
            {games.levels[some]}
          </button>
        ))}
      </fieldset>
      <fieldset class="chips" aria-label={print.count}>
        {COUNTS.map((some) => (
          <button
            type="button"
            key={some}
            aria-pressed={some === count}
            onClick={() => setOrder({ level, count: some, seed })}
          >
            {print.puzzles(some)}
          </button>
        ))}
      </fieldset>
      {pending}
      <button type="button" class="primary" disabled={!answer} onClick={() => window.print()}>
        {print.print}
      </button>
    </Dialog>
  );
}

/** Puts the sheet in the page's place on paper, until the function that this returns is called. */
function showWhenPrinted(markup: string): () => void {
  const sheet = Object.assign(document.createElement("div"), { className: "sheet", innerHTML: markup });
  // The page's policy allows no style element.
  const style = new CSSStyleSheet();
  style.replaceSync(
    `@media screen { .sheet { display: none } } @media print { #app { display: none } :root, body { background: #fff } ${SHEET_STYLE} }`,
  );
  document.body.append(sheet);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, style];
  return () => {
    sheet.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== style);
  };
}
