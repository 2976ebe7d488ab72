// What a new player is told on the board itself.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readSetting } from "../../browser-store/local-storage.ts";
import type { FeedbackName } from "../../game/variant.ts";
import { FEEDBACK_NAMES } from "../../game/variant.ts";
import type { VisibleSession } from "../../session/index.ts";
import { cluesOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { KeyLegend } from "../board/key-legend.tsx";
import { Icon } from "../controls.tsx";
import { saveSetting } from "../state/page.ts";

/** The lessons shown in this visit, in case storage fails. */
const shown = new Set<string>();

function wasShown(setting: string): boolean {
  return shown.has(setting) || readSetting(setting) !== undefined;
}

/** Until this browser has shown any feedback. */
export function isFirstVisit(): boolean {
  return !FEEDBACK_NAMES.some((name) => wasShown(settingFor(name)));
}

function settingFor(feedback: FeedbackName): string {
  return feedback === "counts" ? "lesson" : `lesson-${feedback}`;
}

/** What the key pegs mean, under the first feedback of its kind that this browser shows, until the next row or until it is closed. */
export function useLesson(current: VisibleSession): JSX.Element | null {
  const rows = cluesOf(current);
  const { rules } = current.game;
  const { feedback = "counts" } = rules;
  const setting = settingFor(feedback);
  const place = `${current.id} ${rows.length}`;
  const [shownAt, setShownAt] = useState("");
  useLayoutEffect(() => {
    if (current.game.rows.length === 0 || wasShown(setting)) return;
    shown.add(setting);
    saveSetting(setting, {});
    setShownAt(place);
  }, [place]);
  if (shownAt !== place) return null;
  return (
    <div class="lesson">
      <div>
        <KeyLegend rules={rules} row={rows.at(-1)} />
        <p class="fine">{words.rules.RULE_WORDS[feedback].sentence}</p>
      </div>
      <button type="button" class="bare" aria-label={words.page.tray.gotIt} onClick={() => setShownAt("closed")}>
        <Icon name="close" />
      </button>
    </div>
  );
}
