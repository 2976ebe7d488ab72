import type { JSX } from "preact";
import { paintsOf } from "../game/notation/colors.ts";
import type { PresetName } from "../game/presets.ts";
import { presetOf, presets } from "../game/rules.ts";
import { words } from "../words/index.ts";
import { paintStyle } from "./board/pegs.tsx";
import { prefersHard } from "./state/page.ts";
import { open, screen, session } from "./state/session.ts";

export function PresetButton({
  preset,
  hard,
  detail,
}: {
  preset: PresetName;
  hard?: boolean;
  detail?: string;
}): JSX.Element {
  const rules = presets[preset];
  const isCurrent =
    screen.value === "game" && session.value !== undefined && presetOf(session.value.game.rules) === preset;
  const start = (): void => {
    open({ type: "start", choices: { preset, hard: hard ?? prefersHard() } });
    // Keys pressed next are meant for the new game, not for this button.
    document.querySelector<HTMLElement>(".board")?.focus({ preventScroll: true });
  };
  return (
    <button type="button" class="choice" aria-current={isCurrent} onClick={start}>
      <strong>{words.play.presetTitle(preset)}</strong>
      <small>{detail ?? words.page.menu.preset(rules)}</small>
      <span class="swatches">
        {paintsOf(rules.names).map((paint) => (
          <i key={paint} style={paintStyle(paint)} />
        ))}
      </span>
    </button>
  );
}
