import type { JSX } from "preact";
import { explainScore } from "../../game/explain.ts";
import { at } from "../../game/lists.ts";
import { rowOf } from "../../game/rows.ts";
import { makeRules, presets } from "../../game/rules.ts";
import { feedbackRuleOf } from "../../game/variant.ts";
import { words } from "../../words/index.ts";
import { PegExplanations } from "../board/peg-explanations.tsx";
import { Keys, Pegs, RowPegs } from "../board/pegs.tsx";
import { Guide } from "../board/sentence.tsx";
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
  const others = words.rules.ruleSentences({ ...rules, feedback: "counts" });
  const row = rowOf(example, SECRET, GUESS);
  return (
    <Dialog title={words.panels.howTo.title}>
      <p class="lead">{words.panels.howTo.goal}</p>
      <div class="primer stack">
        <p>
          <Keys pegs={1} feedback={{ black: 1, white: 0 }} /> {words.panels.howTo.black}
        </p>
        <p>
          <Keys pegs={1} feedback={{ black: 0, white: hasWhites ? 1 : null }} />{" "}
          {hasWhites ? words.panels.howTo.white : words.panels.howTo.other}
        </p>
      </div>
      <p>{words.rules.RULE_WORDS[feedback].sentence}</p>
      {others.length > 0 && (
        <>
          <h3>{words.panels.howTo.thisGame}</h3>
          <ul class="tips">
            {others.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </>
      )}
      <h3>{hasWhites ? words.panels.howTo.repeats : words.panels.howTo.example}</h3>
      {hasWhites && <p>{words.panels.howTo.countsOnce(hasMarks, at(example.labels, 1))}</p>}
      <div class="example">
        <span>{words.panels.howTo.secret}</span>
        <Pegs rules={example} code={SECRET} />
        <span />
        <span>{words.panels.howTo.guess}</span>
        <span class="pegs" role="img" aria-label={words.rules.nameCode(example, GUESS)}>
          <RowPegs rules={example} row={row} lit={[]} />
        </span>
        {!hasMarks && <Keys pegs={example.pegs} feedback={row} />}
      </div>
      <PegExplanations rules={example} guess={GUESS} explanations={explainScore(example, SECRET, GUESS)} />
      <h3>{words.panels.howTo.playing}</h3>
      <ul class="tips">
        {words.panels.howTo.tips.map((tip) => (
          <li key={tip}>
            <Guide text={tip} />
          </li>
        ))}
      </ul>
      <button type="button" onClick={openLessons}>
        {words.panels.games.lessons.title}
      </button>
    </Dialog>
  );
}
