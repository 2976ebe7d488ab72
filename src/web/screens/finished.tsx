import type { Session } from "../../session/index.ts";
import { cluesOf, standingOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { view } from "../state/session.ts";
import "../styles/result.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explainScore } from "../../game/explain.ts";
import { outcome } from "../../game/game.ts";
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
          pick={{ does: "review", onPick: select }}
          {...notes}
        />
      }
      side={
        isStudying.value ? (
          <Card label={words.page.result.inReview}>
            {given.length > 0 && <Solution session={session} />}
            <Review session={session} selected={selected} />
          </Card>
        ) : (
          <Primer rules={rules}>{words.page.result.primer}</Primer>
        )
      }
      tray={
        <section class="card result" aria-labelledby="result-title">
          <div class="spread">
            <h2 id="result-title" ref={heading} tabIndex={-1} aria-describedby="result-detail">
              {isWon ? words.page.result.won(session.match) : words.page.result.lost}
            </h2>
            <p id="result-detail">
              {isWon ? (
                words.page.result.wonIn(game.rows.length, session.seconds)
              ) : (
                <>
                  {words.page.result.secretWas} <Pegs rules={rules} code={secret} />
                </>
              )}
            </p>
          </div>
          {match && <p>{words.play.standingInWords(match)}</p>}
          {onLeave && words.play.attemptWarning(session) && <p>{words.play.attemptWarning(session)}</p>}
          <div class="buttons">
            {onLeave ? (
              <button type="button" class="primary" onClick={onLeave}>
                {words.page.result.back}
              </button>
            ) : (
              <button type="button" class="primary" onClick={() => open({ type: "next" })}>
                {view.value.game?.nextInMatch ? words.page.result.next : words.page.result.again}
              </button>
            )}
            <button type="button" aria-expanded={isStudying.value} onClick={toggleStudy}>
              {words.page.result.review}
            </button>
            {session.mode === "daily" && (
              <ShareButton label={words.page.result.share} text={words.play.shareText(session)} />
            )}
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
