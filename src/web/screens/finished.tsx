import type { Session } from "../../session/index.ts";
import { cluesOf, seatsOf, standingOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { view } from "../state/session.ts";
import "../styles/result.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explainScore } from "../../game/explain.ts";
import { outcome } from "../../game/game.ts";
import { formatTime } from "../../game/notation/announcements.ts";
import { counted } from "../../game/phrases.ts";
import { Board } from "../board/board.tsx";
import { PegExplanations } from "../board/peg-explanations.tsx";
import { Pegs } from "../board/pegs.tsx";
import { useRowNotes } from "../board/use-row-notes.tsx";
import type { RowSelection } from "../coach/review-panel.tsx";
import { Card } from "../controls.tsx";
import { lazy } from "../lazy.tsx";
import { ShareButton } from "../share-button.tsx";
import { pastGame } from "../state/page.ts";
import { open } from "../state/session.ts";
import { Heading, Primer, ScreenLayout } from "./parts.tsx";

const Review = lazy(async () => (await import("../coach/review-panel.tsx")).ReviewPanel);
const Solution = lazy(async () => (await import("../coach/solution-panel.tsx")).SolutionPanel);

interface FinishedProps {
  readonly session: Session;
  readonly status: ComponentChildren;
  /** For a game from the record, which opens on its review: the way back. */
  readonly onLeave?: () => void;
}

export function FinishedGame({ session, status, onLeave }: FinishedProps): JSX.Element {
  const { game, given } = session;
  const { rules, secret } = game;
  const length = given.length + rules.turns;
  const isStudying = useSignal(onLeave !== undefined);
  const selected = useSignal<RowSelection | null>(null);
  const notes = useRowNotes(session, ({ guess }) => (
    <PegExplanations rules={rules} guess={guess} explanations={explainScore(rules, secret, guess)} />
  ));
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const isWon = outcome(game) === "won";
  const match = standingOf(session);
  const select = (row: number): void => {
    selected.value = { row, isPicked: true };
    isStudying.value = true;
  };
  const toggleStudy = (): void => {
    isStudying.value = !isStudying.value;
  };
  return (
    <ScreenLayout
      rules={rules}
      length={length}
      is={{ over: true, studying: isStudying.value, noting: notes.note !== undefined, crowded: true }}
      status={status}
      board={
        <Board
          rules={rules}
          rows={cluesOf(session)}
          length={length}
          secret={secret}
          marked={isStudying.value ? [selected.value?.row ?? 0] : []}
          pick={{ verb: "Review", onPick: select }}
          {...notes}
        />
      }
      side={
        isStudying.value ? (
          <Card label="The game in review">
            {given.length > 0 && <Solution session={session} />}
            <Review session={session} selected={selected} />
          </Card>
        ) : (
          <Primer rules={rules}>Click a row's key pegs to see how it was scored, peg by peg.</Primer>
        )
      }
      tray={
        <section class="card result" aria-labelledby="result-title">
          <div class="spread">
            <h2 id="result-title" ref={heading} tabIndex={-1} aria-describedby="result-detail">
              {isWon
                ? `${session.match ? words.play.player(seatsOf(session.match).breaker) : "You"} won`
                : "Out of turns"}
            </h2>
            <p id="result-detail">
              {isWon ? (
                `in ${counted(game.rows.length, "turn")} and ${formatTime(session.seconds)}`
              ) : (
                <>
                  The secret was <Pegs rules={rules} code={secret} />
                </>
              )}
            </p>
          </div>
          {match && <p>{words.play.standingInWords(match)}</p>}
          {onLeave && words.play.attemptWarning(session) && <p>{words.play.attemptWarning(session)}</p>}
          <div class="buttons">
            {onLeave ? (
              <button type="button" class="primary" onClick={onLeave}>
                Back to your game
              </button>
            ) : (
              <button type="button" class="primary" onClick={() => open({ type: "next" })}>
                {view.value.game?.nextInMatch ? "Next game" : "New game"}
              </button>
            )}
            <button type="button" aria-expanded={isStudying.value} onClick={toggleStudy}>
              Review
            </button>
            {session.mode === "daily" && <ShareButton label="Share" text={words.play.shareText(session)} />}
          </div>
        </section>
      }
    />
  );
}

export function PastGame({ session }: { session: Session }): JSX.Element {
  const status = (
    <Heading
      title={`${words.play.nameOf(session)}, ${session.date}`}
      detail={words.play.describeBoard(session.game.rules)}
    />
  );
  const leave = (): void => {
    pastGame.value = null;
  };
  return <FinishedGame key={session} session={session} status={status} onLeave={leave} />;
}
