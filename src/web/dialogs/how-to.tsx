import type { JSX } from "preact";
import { explainScore } from "../../game/explain.ts";
import { presets } from "../../game/rules.ts";
import { score } from "../../game/score.ts";
import { Keys, Pegs } from "../board/pegs.tsx";
import { PegExplanations } from "../board/sentence.tsx";
import { openLessons } from "../state/page.ts";
import { Dialog } from "./dialog.tsx";

const RULES = presets.classic;
const SECRET = [1, 0, 2, 2];
const GUESS = [1, 1, 3, 0];

export function HowToDialog(): JSX.Element {
  return (
    <Dialog title="How to play">
      <p class="lead">Break the code under the shield before your turns run out. Each guess earns key pegs:</p>
      <div class="primer stack">
        <p>
          <Keys pegs={1} feedback={{ black: 1, white: 0 }} /> Black and round: right color, right slot
        </p>
        <p>
          <Keys pegs={1} feedback={{ black: 0, white: 1 }} /> White diamond: right color, wrong slot
        </p>
      </div>
      <p>Key pegs never say which slots they are about.</p>
      <h3>When a color repeats</h3>
      <p>Each peg of the secret counts once, and right slots count first. Here the second 1 earns nothing:</p>
      <div class="example">
        <span>Secret</span>
        <Pegs rules={RULES} code={SECRET} />
        <span />
        <span>Guess</span>
        <Pegs rules={RULES} code={GUESS} />
        <Keys pegs={RULES.pegs} feedback={score(SECRET, GUESS)} />
      </div>
      <PegExplanations rules={RULES} guess={GUESS} explanations={explainScore(RULES, SECRET, GUESS)} />
      <h3>Playing</h3>
      <ul class="tips">
        <li>
          Tap or drag a color, or type its label or initial. Tap a slot first, or use <kbd>←</kbd> <kbd>→</kbd>, to
          choose where it goes.
        </li>
        <li>
          <kbd>Enter</kbd> submits, and <kbd>Backspace</kbd> erases.
        </li>
        <li>Tap an earlier row to copy it, or its key pegs to have them in words.</li>
        <li>
          <b>Hold</b> keeps pegs for the next row, <b>Notes</b> opens a grid for what you have worked out, and{" "}
          <b>Hint</b> helps a step at a time.
        </li>
      </ul>
      <button type="button" onClick={openLessons}>
        Learn to reason
      </button>
    </Dialog>
  );
}
