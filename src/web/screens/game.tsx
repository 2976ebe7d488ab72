import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { readSetting } from "../../browser-store/local-storage.ts";
import { turnsLeft } from "../../game/game.ts";
import { formatTime } from "../../game/notation/time.ts";
import { codeSetOf } from "../../game/variant.ts";
import type { VisibleSession } from "../../session/index.ts";
import { cluesOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { Board } from "../board/board.tsx";
import { Guide } from "../board/sentence.tsx";
import { MOST_COLORS_ACROSS, Tool, Tray } from "../board/tray.tsx";
import { fillRow } from "../board/use-keyboard.ts";
import { useRowNotes } from "../board/use-row-notes.tsx";
import { Icon } from "../controls.tsx";
import { lazy } from "../lazy.tsx";
import { saveSetting } from "../state/page.ts";
import { act, finished, hints, notes, runner, session, tool, waitingFor } from "../state/session.ts";
import { KeyLegend, Primer, ScreenLayout } from "./parts.tsx";

const FinishedGame = lazy(
  async () => (await import("./finished.tsx")).FinishedGame,
  async () => {},
);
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
  useEffect(() => void (rows.length > 0 && FinishedGame.preload().catch(() => {})), [rows.length > 0]);
  const lesson = useLesson(current);
  const switchTo = (name: "hold" | "notes") => (): void =>
    act({ type: "tool", tool: tool.value === name ? null : name });
  const copy = (row: number): void => fillRow({ type: "copyRow", row });
  const hint = (): void => {
    const isHidden = taken.length > 0 && (!showsHints || isMarking);
    setClosed(undefined);
    act(isHidden ? { type: "tool", tool: null } : { type: "hint" });
  };
  const guide = tool.value && (
    <p class="guide" role="status">
      {words.page.tray.guides[tool.value]}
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

/** The lessons shown in this visit, in case storage fails. */
const shown = new Set<string>();

/** What the key pegs mean, under the first feedback of its kind that this browser shows, until the next row or until it is closed. */
function useLesson(current: VisibleSession): JSX.Element | null {
  const { length } = cluesOf(current);
  const { rules } = current.game;
  const { feedback = "counts" } = rules;
  const setting = feedback === "counts" ? "lesson" : `lesson-${feedback}`;
  const place = `${current.id} ${length}`;
  const [shownAt, setShownAt] = useState("");
  useLayoutEffect(() => {
    if (length === 0 || shown.has(setting) || readSetting(setting)) return;
    shown.add(setting);
    saveSetting(setting, {});
    setShownAt(place);
  }, [place]);
  if (shownAt !== place) return null;
  return (
    <div class="lesson">
      <div>
        <KeyLegend rules={rules} />
        <p class="fine">{words.rules.RULE_WORDS[feedback].sentence}</p>
      </div>
      <button type="button" class="bare" aria-label={words.page.tray.gotIt} onClick={() => setShownAt("closed")}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function Status({ current }: { current: VisibleSession }): JSX.Element {
  const warning = words.play.attemptWarning(current);
  const left = turnsLeft(current.game);
  const { match } = current;
  const { pegs, colors, repeats } = current.game.rules;
  return (
    <section class="status" aria-label={words.page.board.game}>
      <div class="title">
        <h2>
          {words.play.titleOf(current)}
          {match && words.page.board.breaker(match)}
        </h2>
        {/* The title has any further rules. */}
        <p>{words.play.describeBoard({ pegs, colors, repeats })}</p>
      </div>
      <p class="gauge">
        <b>{left}</b> {words.page.board.turnsLeft(left)}
      </p>
      <p class="gauge">
        <Clock key={current.id} /> {words.page.board.time}
      </p>
      {match && !finished.value && <p class="mode-note score">{words.play.progressInWords(match)}</p>}
      {warning && <p class="mode-note warn">{warning}</p>}
      {words.play.modeNotes(current).length > 0 && <p class="mode-note">{words.play.modeNotes(current).join(" ")}</p>}
    </section>
  );
}

const TICK_MS = 250;

function Clock(): JSX.Element {
  const seconds = useSignal(runner.view.clock.seconds);
  useEffect(() => {
    const timer = setInterval(() => {
      seconds.value = runner.view.clock.seconds;
    }, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <b>{formatTime(seconds.value)}</b>;
}
