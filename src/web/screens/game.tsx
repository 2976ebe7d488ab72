import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { turnsLeft } from "../../game/game.ts";
import { formatTime } from "../../game/notation/announcements.ts";
import { attemptWarning, describeBoard, modeNotes, titleOf } from "../../session/describe.ts";
import { elapsedAt } from "../../session/flow/state.ts";
import { seatsOf } from "../../session/match.ts";
import type { Session } from "../../session/session.ts";
import { cluesOf, isOver } from "../../session/session.ts";
import { Board, boardStyle } from "../board/board.tsx";
import { Tool, Tray } from "../board/tray.tsx";
import { fillRow } from "../board/use-keyboard.ts";
import { useRowNotes } from "../board/use-row-notes.tsx";
import { HintPanel } from "../coach/hint-panel.tsx";
import { act, hints, runner, session, tool } from "../state/session.ts";
import { FinishedGame } from "./finished.tsx";
import { Primer } from "./parts.tsx";

const TOOL_GUIDES = {
  hold: "Tap pegs in your row to keep them for the next.",
  notes: "Tap colors to cross them off, then Notes again.",
};

export function GameScreen(): JSX.Element | null {
  const current = session.value;
  if (!current) return null;
  if (isOver(current)) return <FinishedGame key={current.id} session={current} status={<Status current={current} />} />;
  return <GameInPlay current={current} />;
}

function GameInPlay({ current }: { current: Session }): JSX.Element {
  const { rules } = current.game;
  const rows = cluesOf(current);
  const length = current.given.length + rules.turns;
  const notes = useRowNotes(current);
  const lastHint = hints.value?.at(-1);
  const switchTo = (name: "hold" | "notes") => (): void =>
    act({ type: "tool", tool: tool.value === name ? null : name });
  const copy = (row: number): void => fillRow({ type: "copyRow", row });
  return (
    <div class="screen" style={boardStyle(rules, length)}>
      <Status current={current} />
      <Board
        rules={rules}
        rows={rows}
        length={length}
        secret={null}
        active={rows.length}
        marked={lastHint?.rows}
        pick={{ verb: "Copy", onPick: copy }}
        {...notes}
      />
      <Tray
        rules={rules}
        submitLabel="Submit"
        extra={
          tool.value && (
            <p class="guide" role="status">
              {TOOL_GUIDES[tool.value]}
            </p>
          )
        }
      >
        <Tool icon="hold" label="Hold" isOn={tool.value === "hold"} onClick={switchTo("hold")} />
        <Tool icon="notes" label="Notes" isOn={tool.value === "notes"} onClick={switchTo("notes")} />
        <Tool icon="hint" label="Hint" isOff={lastHint?.isLast} onClick={() => act({ type: "hint" })} />
      </Tray>
      <div class="side">
        <HintPanel session={current} />
        {!lastHint && (
          <Primer>
            Click, drag or type the pegs, then press <kbd>Enter</kbd>. If you get stuck, Hint helps a step at a time.
          </Primer>
        )}
      </div>
    </div>
  );
}

function Status({ current }: { current: Session }): JSX.Element {
  const warning = attemptWarning(current);
  const left = turnsLeft(current.game);
  const { match } = current;
  return (
    <section class="status" aria-label="Game">
      <div class="title">
        <h2>
          {titleOf(current)}
          {match && `: ${seatsOf(match).breaker} guesses`}
        </h2>
        <p>{describeBoard(current.game.rules)}</p>
      </div>
      <p class="gauge">
        <b>{left}</b> {left === 1 ? "turn" : "turns"} left
      </p>
      <p class="gauge">
        <Clock key={current.id} /> time
      </p>
      {warning && <p class="mode-note warn">{warning}</p>}
      {modeNotes(current).length > 0 && <p class="mode-note">{modeNotes(current).join(" ")}</p>}
    </section>
  );
}

const TICK_MS = 250;

function secondsTaken(): number {
  return Math.floor(elapsedAt(runner.state, performance.now()) / 1000);
}

function Clock(): JSX.Element {
  const seconds = useSignal(secondsTaken());
  useEffect(() => {
    const timer = setInterval(() => {
      seconds.value = secondsTaken();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <b>{formatTime(seconds.value)}</b>;
}
