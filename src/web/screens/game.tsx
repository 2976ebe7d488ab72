import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { codeSetOf } from "../../game/variant.ts";
import type { VisibleSession } from "../../session/index.ts";
import { cluesOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { Board } from "../board/board.tsx";
import { Guide } from "../board/sentence.tsx";
import { MOST_COLORS_ACROSS, Tool, Tray } from "../board/tray.tsx";
import { fillRow } from "../board/use-keyboard.ts";
import { useRowNotes } from "../board/use-row-notes.tsx";
import { lazy } from "../lazy.tsx";
import { refusal } from "../state/page.ts";
import { act, finished, hints, notes, session, tool, waitingFor } from "../state/session.ts";
import { FinishedGame } from "./finished.tsx";
import { isFirstVisit, useLesson } from "./first-steps.tsx";
import { Primer, ScreenLayout } from "./parts.tsx";
import { Status } from "./status.tsx";

const Hints = lazy(async () => (await import("../coach/hint-panel.tsx")).HintPanel);

const Notes = lazy(async () => (await import("../coach/notes-grid.tsx")).NotesGrid);

export function GameScreen(): JSX.Element | null {
  const current = session.value;
  if (!current) return null;
  if (finished.value)
    return <FinishedGame key={current.id} session={finished.value} status={<Status current={current} />} />;
  return <GameInPlay current={current} />;
}

function GameInPlay({ current }: { current: VisibleSession }): JSX.Element {
  const { rules } = current.game;
  const rows = cluesOf(current);
  const length = current.given.length + rules.turns;
  const rowNotes = useRowNotes(current);
  const taken = hints.value ?? [];
  /** The hints that the player has closed. Any new one opens the card again. */
  const [closed, setClosed] = useState<typeof taken>();
  const showsHints = taken.length > 0 && closed !== taken;
  const isAsking = useComputed(() => waitingFor.value === "hint");
  const marks = notes.value ?? [];
  const isMarking = tool.value === "notes";
  const showsGrid = isMarking || marks.length > 0;
  const welcome = rows.length === 0 && isFirstVisit() && !refusal.value && !tool.value && !showsHints;
  const lesson = useLesson(current);
  const switchTo = (name: "hold" | "notes") => (): void =>
    act({ type: "tool", tool: tool.value === name ? null : name });
  const copy = (row: number): void => fillRow({ type: "copyRow", row });
  const hint = (): void => {
    const isHidden = taken.length > 0 && (!showsHints || isMarking);
    setClosed(undefined);
    act(isHidden ? { type: "tool", tool: null } : { type: "hint" });
  };
  const guide = tool.value === "hold" && (
    <p class="guide" role="status">
      {words.page.tray.holdGuide}
    </p>
  );
  return (
    <ScreenLayout
      rules={rules}
      length={length}
      is={{
        hinting: showsHints,
        noting: rowNotes.note !== undefined,
        marking: isMarking,
        crowded: codeSetOf(rules, "guesses").colors > MOST_COLORS_ACROSS.narrow,
      }}
      status={<Status current={current} />}
      board={
        <Board
          rules={rules}
          rows={rows}
          length={length}
          secret={null}
          active={rows.length}
          marked={showsHints ? taken.at(-1)?.rows : undefined}
          pick={{ does: "copy", onPick: copy }}
          lesson={!showsHints && !isMarking && lesson}
          {...rowNotes}
          note={
            welcome ? { row: 1, content: <p class="welcome">{words.page.tray.welcome(rules.pegs)}</p> } : rowNotes.note
          }
        />
      }
      side={
        <>
          {(showsHints || isAsking.value) && (
            <Hints session={current} hints={showsHints ? taken : []} onClose={() => setClosed(taken)} />
          )}
          {showsGrid && <Notes rules={rules} notes={marks} />}
          {!showsHints && !showsGrid && (
            <Primer rules={rules}>
              <Guide text={words.page.tray.primer} />
            </Primer>
          )}
        </>
      }
      tray={
        <Tray rules={rules} submitLabel={words.page.tray.submit} extra={guide}>
          <Tool icon="hold" label={words.page.tray.hold} isOn={tool.value === "hold"} onClick={switchTo("hold")} />
          <Tool icon="notes" label={words.page.tray.notes} isOn={isMarking} onClick={switchTo("notes")} />
          <Tool icon="hint" label={words.page.tray.hint} onClick={hint} />
        </Tray>
      }
    />
  );
}
