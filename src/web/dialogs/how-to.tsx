import type { JSX } from "preact";
import { exampleUnder } from "../../game/example.ts";
import { explainScore } from "../../game/explain.ts";
import { rowOf } from "../../game/rows.ts";
import { presets } from "../../game/rules.ts";
import { feedbackRuleOf } from "../../game/variant.ts";
import { words } from "../../words/index.ts";
import { KeyLegend } from "../board/key-legend.tsx";
import { PegExplanations } from "../board/peg-explanations.tsx";
import { Keys, Pegs, RowPegs } from "../board/pegs.tsx";
import { Guide } from "../board/sentence.tsx";
import { openLessons, pastGame } from "../state/page.ts";
import { view } from "../state/session.ts";
import { Dialog } from "./dialog.tsx";

/** The key pegs, the rules and the example are those of the board in front. */
export function HowToDialog(): JSX.Element {
  const { howTo } = words.panels;
  const own = pastGame.value?.game.rules ?? view.value.rules ?? presets.classic;
  const { feedback = "counts" } = own;
  const { rules, secret, guess } = exampleUnder(own);
  const { hasWhites, hasMarks } = feedbackRuleOf(rules);
  const row = rowOf(rules, secret, guess);
  const current = !pastGame.value && view.value.screen === "game" ? view.value.game?.session : undefined;
  const particulars = [
    howTo.board(own),
    ...words.rules.ruleSentences({ ...own, feedback: "counts" }),
    ...(current ? words.play.modeNotes(current) : []),
  ];
  return (
    <Dialog title={howTo.title}>
      <p class="lead">{howTo.goal}</p>
      <div class="primer stack">
        <KeyLegend rules={own} />
      </div>
      <p>{words.rules.RULE_WORDS[feedback].sentence}</p>
      <h3>{howTo.thisGame}</h3>
      <ul class="tips">
        {particulars.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <h3>{howTo.example}</h3>
      {hasWhites && (own.repeats || own.freeGuesses) && <p>{howTo.countsOnce(hasMarks)}</p>}
      <div class="example">
        <span>{howTo.secret}</span>
        <Pegs rules={rules} code={secret} />
        <span />
        <span>{howTo.guess}</span>
        <span class="pegs" role="img" aria-label={words.rules.nameCode(rules, guess)}>
          <RowPegs rules={rules} row={row} lit={[]} />
        </span>
        {!hasMarks && <Keys pegs={rules.pegs} feedback={row} />}
      </div>
      <PegExplanations rules={rules} guess={guess} explanations={explainScore(rules, secret, guess)} />
      <h3>{howTo.playing}</h3>
      <ul class="tips">
        {howTo.tips.map((tip) => (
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
