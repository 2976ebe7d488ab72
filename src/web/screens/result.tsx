import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Code } from "../../game/code.ts";
import { outcome } from "../../game/game.ts";
import { at, range } from "../../game/lists.ts";
import { paintsOf } from "../../game/notation/colors.ts";
import { seededRandom } from "../../game/random.ts";
import type { Rules } from "../../game/rules.ts";
import type { Session } from "../../session/index.ts";
import { resultOf, standingOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { Pegs, paintStyle } from "../board/pegs.tsx";
import { Icon } from "../controls.tsx";
import "../styles/result.css";

interface ResultProps {
  readonly session: Session;
  readonly showsSecret: boolean;
  /** The buttons. */
  readonly children: ComponentChildren;
}

/** How a game ended. It takes the tray's place. */
export function ResultCard({ session, showsSecret, children }: ResultProps): JSX.Element {
  const { game, rival, lostAfter } = session;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [showsSecret]);
  const isWon = outcome(game) === "won";
  const match = standingOf(session);
  return (
    <section class="card result" aria-labelledby="result-title">
      <div class="spread">
        <h2 id="result-title" ref={heading} tabIndex={-1} aria-describedby="result-detail">
          <Icon name={isWon ? "star" : "flag"} /> {words.page.result.headline(session)}
        </h2>
        <p id="result-detail">{words.page.result.detail(session)}</p>
      </div>
      {!isWon && showsSecret && (
        <p>
          {words.page.result.secretWas} <Pegs rules={game.rules} code={game.secret} />
        </p>
      )}
      {match && <p>{words.page.result.standing(match)}</p>}
      {lostAfter && <p>{words.play.modeNotes(session)[0]}</p>}
      {rival && <p>{words.play.comparisonInWords(resultOf(session), rival)}</p>}
      <div class="buttons">{children}</div>
    </section>
  );
}

const CONFETTI = 36;

/** It falls once, over the board, in the code's own colors. */
export function Confetti({ rules, code }: { rules: Rules; code: Code }): JSX.Element {
  const paints = paintsOf(rules.names);
  const random = seededRandom("confetti");
  return (
    <div class="confetti" aria-hidden="true">
      {range(CONFETTI).map((index) => (
        <i
          key={index}
          style={{
            ...paintStyle(paints[at(code, index % code.length)] ?? at(paints, 0)),
            "--x": random(100),
            "--drift": random(60) - 30,
            "--lag": random(100),
          }}
        />
      ))}
    </div>
  );
}
