import type { JSX } from "preact";
import { explainScore } from "../../game/explain.ts";
import { nameCode } from "../../game/notation/code.ts";
import { rowOf } from "../../game/rows.ts";
import { RULE_WORDS, ruleSentences } from "../../game/rule-words.ts";
import { makeRules, presets } from "../../game/rules.ts";
import { feedbackRuleOf } from "../../game/variant.ts";
import { PegExplanations } from "../board/peg-explanations.tsx";
import { Keys, Pegs, RowPegs } from "../board/pegs.tsx";
import { openLessons, pastGame } from "../state/page.ts";
import { view } from "../state/session.ts";
import { Dialog } from "./dialog.tsx";

const SECRET = [1, 0, 2, 2];
const GUESS = [1, 1, 3, 0];

/** The key pegs and the rules are those of the board in front. */
export function HowToDialog(): JSX.Element {
  const rules = pastGame.value?.game.rules ?? view.value.rules ?? presets.classic;
  const { feedback = "counts" } = rules;
  const { hasWhites, hasMarks } = feedbackRuleOf(rules);
  const example = makeRules({ feedback, preset: rules.labels[0] === "1" ? "beginner" : "classic" });
  const others = ruleSentences({ ...rules, feedback: "counts" });
  const row = rowOf(example, SECRET, GUESS);
  return (
    <Dialog title="How to play">
      <p class="lead">Break the code under the shield before your turns run out. Each guess earns key pegs:</p>
      <div class="primer stack">
        <p>
          <Keys pegs={1} feedback={{ black: 1, white: 0 }} /> Black and round: right color, right slot
        </p>
        <p>
          <Keys pegs={1} feedback={{ black: 0, white: hasWhites ? 1 : null }} />{" "}
          {hasWhites ? "White diamond: right color, wrong slot" : "Dashed ring: anything else"}
        </p>
      </div>
      <p>{RULE_WORDS[feedback].sentence}</p>
      {others.length > 0 && (
        <>
          <h3>In this game</h3>
          <ul class="tips">
            {others.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </>
      )}
      <h3>{hasWhites ? "When a color repeats" : "For example"}</h3>
      {hasWhites && (
        <p>
          Each peg of the secret counts once, and right slots count first{hasMarks && ", then whites from the left"}.
          Here the second {example.labels[1]} earns nothing:
        </p>
      )}
      <div class="example">
        <span>Secret</span>
        <Pegs rules={example} code={SECRET} />
        <span />
        <span>Guess</span>
        <span class="pegs" role="img" aria-label={nameCode(example, GUESS)}>
          <RowPegs rules={example} row={row} lit={[]} />
        </span>
        {!hasMarks && <Keys pegs={example.pegs} feedback={row} />}
      </div>
      <PegExplanations rules={example} guess={GUESS} explanations={explainScore(example, SECRET, GUESS)} />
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
