import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { turnsLeft } from "../../game/game.ts";
import { at } from "../../game/lists.ts";
import { formatTime } from "../../game/notation/announcements.ts";
import { describeBoard, modeNotes, titleOf } from "../../session/describe.ts";
import { seatsOf } from "../../session/match.ts";
import { cluesOf, isOver } from "../../session/session.ts";
import { Board, boardStyle } from "../board/board.tsx";
import { Tool, Tray } from "../board/tray.tsx";
import { fillRow } from "../board/use-keyboard.ts";
import { useRowNotes } from "../board/use-row-notes.tsx";
import { HintPanel } from "../coach/hint-panel.tsx";
import { steps, takeHint } from "../coach/hints.ts";
import { crossed, editor, secondsTaken, session } from "../state/game.ts";
import { FinishedGame } from "./finished.tsx";
import { Primer } from "./parts.tsx";

const TOOL_GUIDES = {
  hold: "Tap pegs in your row to keep them for the next.",
  notes: "Tap colors to cross them off, then Notes again.",
};

export function GameScreen(): JSX.Element {
  const current = session.value;
  const { rules } = current.game;
  const rows = cluesOf(current);
  const length = current.given.length + rules.turns;
  const notes = useRowNotes(current);
  if (isOver(current)) return <FinishedGame key={current.id} session={current} status={<Status />} />;
  const { tool } = editor.value;
  const switchTo = (name: "hold" | "notes") => (): void => {
    tool.value = tool.value === name ? null : name;
  };
  const copy = (number: number): void => fillRow(editor.value, at(rows, number - 1).guess);
  return (
    <div class="screen" style={boardStyle(rules, length)}>
      <Status />
      <Board
        rules={rules}
        rows={rows}
        length={length}
        secret={null}
        active={{ editor: editor.value, index: rows.length }}
        marked={steps.value.at(-1)?.rows}
        pick={{ verb: "Copy", onPick: copy }}
        {...notes}
      />
      <Tray
        editor={editor.value}
        submitLabel="Submit"
        crossed={crossed}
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
        <Tool icon="hint" label="Hint" isOff={steps.value.at(-1)?.isLast} onClick={takeHint} />
      </Tray>
      <div class="side">
        <HintPanel />
        {steps.value.length === 0 && (
          <Primer>
            Click, drag or type the pegs, then press <kbd>Enter</kbd>. If you get stuck, Hint helps a step at a time.
          </Primer>
        )}
      </div>
    </div>
  );
}

function Status(): JSX.Element {
  const current = session.value;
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
      {modeNotes(current).length > 0 && <p class="mode-note">{modeNotes(current).join(" ")}</p>}
    </section>
  );
}

const TICK_MS = 250;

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
