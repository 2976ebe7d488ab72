import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RIDDLE_KEY } from "../../browser-store/local-storage.ts";
import type { Clue } from "../../game/rows.ts";
import { words } from "../../words/index.ts";
import { Board } from "../board/board.tsx";
import { FeedbackPicker } from "../board/feedback-picker.tsx";
import { Tool, Tray } from "../board/tray.tsx";
import { HelperPanel } from "../coach/helper-panel.tsx";
import { HelperSetup } from "../dialogs/helper-setup.tsx";
import { PasteDialog, usePaste } from "../dialogs/paste.tsx";
import { dialog } from "../state/page.ts";
import { act, open, view } from "../state/session.ts";
import { Heading, ScreenLayout } from "./parts.tsx";

/** The computer proposes and a person scores: at a physical board, or thinking of a code. */
export function HelperScreen(): JSX.Element | null {
  const { helper, actions } = view.value;
  usePaste();
  /** The rows to which the player has asked to add, though they are a riddle that is solved. */
  const [extending, setExtending] = useState<readonly Clue[]>();
  if (!helper) return null;
  const { position, proposal, status, editing: target } = helper;
  const { rules, rows, hard } = position;
  const misScored = helper.misScores.map(({ row }) => row);
  const isAnswered = helper.isRiddle && extending !== rows;
  const isEditing = target !== null || (helper.awaitsRow && !isAnswered);
  const length = Math.max(isAnswered ? 0 : rules.turns, rows.length + Number(isEditing && typeof target !== "number"));
  const edit = (number: number): void => act({ type: "edit", target: number });
  const openSetup = (): void => {
    dialog.value = "helper-setup";
  };
  return (
    <>
      <ScreenLayout
        rules={rules}
        length={length}
        is={{ trayless: !isEditing, crowded: true }}
        status={
          <Heading
            title={helper.key === RIDDLE_KEY ? words.panels.games.riddle.title : words.panels.helper.title}
            detail={words.panels.helper.board(rules, hard)}
          >
            <div class="actions">
              <Tool icon="games" label={words.panels.helper.setUp} onClick={openSetup} />
              <Tool
                icon="erase"
                label={words.panels.helper.clear}
                isOff={!actions.includes("clear")}
                onClick={() => act({ type: "clear" })}
              />
              <Tool icon="close" label={words.panels.helper.leave} onClick={() => open({ type: "back" })} />
            </div>
          </Heading>
        }
        board={
          <Board
            rules={rules}
            rows={rows}
            length={length}
            active={isEditing ? (typeof target === "number" ? target - 1 : rows.length) : undefined}
            marked={misScored.length > 0 ? misScored : proposal?.guess === null ? proposal.diagnosis.conflict : []}
            pick={{ does: "edit", onPick: edit }}
            onKeys={edit}
          />
        }
        side={<HelperPanel helper={helper} />}
        tray={
          isEditing ? (
            <Tray
              rules={rules}
              entering={target === "secret" ? "secrets" : "guesses"}
              submitLabel={
                target === "secret"
                  ? words.panels.helper.check
                  : target
                    ? words.panels.helper.save
                    : words.panels.helper.add
              }
              extra={
                target === "secret" ? (
                  <p class="guide">{words.panels.helper.enterSecret}</p>
                ) : (
                  <FeedbackPicker
                    rules={rules}
                    feedback={helper.feedback}
                    onPick={(feedback) => act({ type: "feedback", feedback })}
                  />
                )
              }
            >
              {!target && <History />}
              {typeof target === "number" && (
                <Tool
                  icon="notes"
                  label={words.panels.helper.delete}
                  onClick={() => act({ type: "deleteRow", row: target })}
                />
              )}
              {target && (
                <Tool
                  icon="close"
                  label={words.page.notices.cancel}
                  onClick={() => act({ type: "edit", target: null })}
                />
              )}
            </Tray>
          ) : (
            <section class="tray" aria-label={words.page.tray.title}>
              <div class="actions">
                <History />
                {isAnswered && misScored.length === 0 && (
                  <button type="button" onClick={() => setExtending(rows)}>
                    {words.panels.helper.extend}
                  </button>
                )}
                {status !== "solved" && !isAnswered && !position.secret && (
                  <button type="button" onClick={() => act({ type: "edit", target: "secret" })}>
                    {words.panels.helper.knowSecret}
                  </button>
                )}
                {actions.includes("correct") && (
                  <button type="button" class="primary" onClick={() => act({ type: "correct" })}>
                    {words.panels.helper.correct}
                  </button>
                )}
                {status !== "conflict" && misScored.length === 0 && (
                  <button type="button" class="primary" onClick={() => act({ type: "clear" })}>
                    {words.panels.helper.startOver}
                  </button>
                )}
              </div>
            </section>
          )
        }
      />
      {dialog.value === "paste" && <PasteDialog />}
      {dialog.value === "helper-setup" && <HelperSetup position={position} />}
    </>
  );
}

function History(): JSX.Element {
  const { actions } = view.value;
  return (
    <>
      <Tool
        icon="undo"
        label={words.panels.helper.undo}
        isOff={!actions.includes("undo")}
        onClick={() => act({ type: "undo" })}
      />
      <Tool
        icon="redo"
        label={words.panels.helper.redo}
        isOff={!actions.includes("redo")}
        onClick={() => act({ type: "redo" })}
      />
    </>
  );
}
