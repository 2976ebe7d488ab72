import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { findMisScores, type MisScore, withCorrections } from "../../coach/corrections.ts";
import type { Code } from "../../game/code.ts";
import { at } from "../../game/lists.ts";
import { formatCode, nameCode } from "../../game/notation/code.ts";
import { counted } from "../../game/phrases.ts";
import { type Clue, checkFeedback, isWin, type KnownFeedback } from "../../game/rows.ts";
import { describeBoard, describeRow } from "../../session/describe.ts";
import { copyCode, emptyDraft } from "../../session/draft.ts";
import { Board, boardStyle } from "../board/board.tsx";
import { FeedbackPicker } from "../board/feedback-picker.tsx";
import { Codes } from "../board/pegs.tsx";
import { Tool, Tray } from "../board/tray.tsx";
import { unbroken } from "../board/words.ts";
import { DiagnosisView, MisScoresView } from "../coach/repair-panel.tsx";
import { useAnswer } from "../coach/use-answer.tsx";
import { HelperSetup } from "../dialogs/helper-setup.tsx";
import { Editor } from "../state/editor.ts";
import { helping, setHelping } from "../state/helping.ts";
import { dialog, show, spoken } from "../state/page.ts";
import { noteHelping } from "../state/start.ts";
import { Heading } from "./parts.tsx";

const NOTHING: KnownFeedback = { black: 0, white: 0 };

/** The computer proposes and a person scores: at a physical board, or thinking of a code. */
export function HelperScreen(): JSX.Element {
  const { rules, rows } = helping.value;
  /** What the active row is for: the next guess, an earlier row by its index, or the real secret. */
  const task = useSignal<"next" | number | "secret">("next");
  const feedback = useSignal(NOTHING);
  const misScores = useSignal<{ rows: readonly Clue[]; found: readonly MisScore[] }>();
  const { answer: proposal, pending } = useAnswer(
    "Thinking",
    async (coach) => await coach.propose(rules, rows, false),
    [rules, rows],
  );

  const turnTo = (next: typeof task.value): void => {
    const row = typeof next === "number" ? at(helping.peek().rows, next) : undefined;
    task.value = next;
    feedback.value = row ? { black: row.black, white: row.white } : NOTHING;
    editor.edit(() => (row ? copyCode(emptyDraft(rules.pegs), row.guess) : emptyDraft(rules.pegs)));
  };
  const setRows = (next: readonly Clue[]): void => {
    setHelping({ rows: next });
    turnTo("next");
  };
  const accept = (code: Code): void => {
    const now = helping.peek().rows;
    if (task.value === "secret") {
      misScores.value = { rows: now, found: findMisScores(rules, now, code) };
      turnTo("next");
      return;
    }
    checkFeedback(rules, feedback.value);
    const index = task.value === "next" ? now.length : task.value;
    const row = { guess: code, ...feedback.value };
    spoken.value = describeRow(rules, row, index + 1);
    setRows(now.toSpliced(index, 1, row));
  };
  const editor: Editor = useMemo(() => new Editor(rules, accept), [rules]);

  useLayoutEffect(() => {
    noteHelping(true);
    return () => noteHelping(false);
  }, []);
  useLayoutEffect(() => {
    const guess = proposal?.guess;
    if (guess && task.value === "next") editor.suggest(guess);
  }, [proposal, task.value]);

  const diagnosis = proposal && "diagnosis" in proposal ? proposal.diagnosis : undefined;
  const isSolved = rows.some(isWin) && !diagnosis;
  const index = typeof task.value === "number" ? task.value : rows.length;
  const isEditing = task.value !== "next" || !(isSolved || diagnosis);
  const length = Math.max(rules.turns, rows.length + 1);
  const edit = (number: number): void => turnTo(number - 1);
  const found = misScores.value?.rows === rows ? misScores.value.found : undefined;
  const openSetup = (): void => {
    dialog.value = "helper-setup";
  };
  return (
    <div class={isEditing ? "screen" : "screen trayless"} style={boardStyle(rules, length)}>
      <Heading title="Help at a board" detail={describeBoard(rules)}>
        <div class="actions">
          <Tool icon="games" label="Set up" onClick={openSetup} />
          <Tool icon="erase" label="Clear" isOff={rows.length === 0} onClick={() => setRows([])} />
          <Tool icon="close" label="Leave" onClick={() => show({ name: "game" })} />
        </div>
      </Heading>
      <Board
        rules={rules}
        rows={rows}
        length={length}
        active={isEditing ? { editor, index } : undefined}
        marked={found?.map(({ row }) => row) ?? diagnosis?.conflict}
        pick={{ verb: "Edit", onPick: edit }}
        onKeys={edit}
      />
      {isEditing && (
        <Tray
          editor={editor}
          submitLabel={task.value === "secret" ? "Check the rows" : task.value === "next" ? "Add row" : "Save row"}
          extra={
            task.value === "secret" ? (
              <p class="guide">Enter the real secret.</p>
            ) : (
              <FeedbackPicker rules={rules} feedback={feedback} />
            )
          }
        >
          {task.value === "next" && (
            <Tool icon="undo" label="Undo" isOff={rows.length === 0} onClick={() => setRows(rows.slice(0, -1))} />
          )}
          {typeof task.value === "number" && (
            <Tool icon="notes" label="Delete" onClick={() => setRows(rows.toSpliced(index, 1))} />
          )}
          {task.value !== "next" && <Tool icon="close" label="Cancel" onClick={() => turnTo("next")} />}
        </Tray>
      )}
      <div class="side">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, so a keyboard must reach it. */}
        <section class="card hints" aria-label="Coach" aria-live="polite" tabIndex={0}>
          {pending}
          {found && (
            <MisScoresView
              rules={rules}
              rows={rows}
              misScores={found}
              onApply={() => setRows(withCorrections(rows, found))}
            />
          )}
          {diagnosis && !found && (
            <DiagnosisView
              diagnosis={diagnosis}
              onApply={(repair) => setRows(withCorrections(rows, [repair]))}
              onSecret={() => turnTo("secret")}
              onUndo={() => setRows(rows.slice(0, -1))}
            />
          )}
          {proposal?.guess && isSolved && (
            <div class="spread">
              <h2>Solved in {counted(rows.findIndex(isWin) + 1, "guess", "guesses")}</h2>
              <button type="button" class="primary" onClick={() => setRows([])}>
                Start over
              </button>
            </div>
          )}
          {proposal?.guess && !isSolved && (
            <>
              <p>
                <b>{proposal.text}</b> {proposal.remaining === 1 ? "It is" : "Play"}{" "}
                {unbroken(formatCode(rules, proposal.guess))} ({nameCode(rules, proposal.guess)}).
              </p>
              {rows.length === 0 && (
                <p class="fine">
                  Think of a code, or sit at your board. Give this guess its key pegs; if you played another, pick its
                  colors first.
                </p>
              )}
              {proposal.codes.length > 0 && <Codes rules={rules} codes={proposal.codes} />}
            </>
          )}
        </section>
      </div>
      {dialog.value === "helper-setup" && <HelperSetup onDone={() => turnTo("next")} />}
    </div>
  );
}
