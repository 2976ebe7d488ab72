import type { JSX } from "preact";
import { useState } from "preact/hooks";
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
  usePaste(helper?.position);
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
          <Heading title="Help at a board" detail={words.play.describeBoard(rules) + (hard ? ", hard mode" : "")}>
            <div class="actions">
              <Tool icon="games" label="Set up" onClick={openSetup} />
              <Tool
                icon="erase"
                label="Clear"
                isOff={!actions.includes("clear")}
                onClick={() => act({ type: "clear" })}
              />
              <Tool icon="close" label="Leave" onClick={() => open({ type: "back" })} />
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
            pick={{ verb: "Edit", onPick: edit }}
            onKeys={edit}
          />
        }
        side={<HelperPanel helper={helper} />}
        tray={
          isEditing ? (
            <Tray
              rules={rules}
              entering={target === "secret" ? "secrets" : "guesses"}
              submitLabel={target === "secret" ? "Check the rows" : target ? "Save row" : "Add row"}
              extra={
                target === "secret" ? (
                  <p class="guide">Enter the real secret.</p>
                ) : (
                  <FeedbackPicker rules={rules} feedback={helper.feedback} />
                )
              }
            >
              {!target && <History />}
              {typeof target === "number" && (
                <Tool icon="notes" label="Delete" onClick={() => act({ type: "deleteRow", row: target })} />
              )}
              {target && <Tool icon="close" label="Cancel" onClick={() => act({ type: "edit", target: null })} />}
            </Tray>
          ) : (
            <section class="tray" aria-label="Controls">
              <div class="actions">
                <History />
                {isAnswered && misScored.length === 0 && (
                  <button type="button" onClick={() => setExtending(rows)}>
                    Add a row
                  </button>
                )}
                {status !== "solved" && !isAnswered && !position.secret && (
                  <button type="button" onClick={() => act({ type: "edit", target: "secret" })}>
                    I know the secret
                  </button>
                )}
                {actions.includes("correct") && (
                  <button type="button" class="primary" onClick={() => act({ type: "correct" })}>
                    Correct the rows
                  </button>
                )}
                {status !== "conflict" && misScored.length === 0 && (
                  <button type="button" class="primary" onClick={() => act({ type: "clear" })}>
                    Start over
                  </button>
                )}
              </div>
            </section>
          )
        }
      />
      {dialog.value === "paste" && <PasteDialog position={position} />}
      {dialog.value === "helper-setup" && <HelperSetup position={position} />}
    </>
  );
}

function History(): JSX.Element {
  const { actions } = view.value;
  return (
    <>
      <Tool icon="undo" label="Undo" isOff={!actions.includes("undo")} onClick={() => act({ type: "undo" })} />
      <Tool icon="redo" label="Redo" isOff={!actions.includes("redo")} onClick={() => act({ type: "redo" })} />
    </>
  );
}
