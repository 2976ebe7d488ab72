import type { JSX } from "preact";
import { paintsOf } from "../game/notation/colors.ts";
import type { PresetName } from "../game/presets.ts";
import { presetOf, presets } from "../game/rules.ts";
import { presetTitle } from "../session/describe.ts";
import { paintStyle } from "./board/pegs.tsx";
import { session } from "./state/game.ts";
import { screen } from "./state/page.ts";
import { startGame } from "./state/start.ts";

export function PresetButton({ preset, hard = false }: { preset: PresetName; hard?: boolean }): JSX.Element {
  const rules = presets[preset];
  const isCurrent = screen.value.name === "game" && presetOf(session.value.game.rules) === preset;
  return (
    <button type="button" class="choice" aria-current={isCurrent} onClick={() => startGame({ preset, hard })}>
      <strong>{presetTitle(preset)}</strong>
      <small>
        {rules.pegs} pegs · {rules.colors} colors{!rules.repeats && " · no repeats"}
      </small>
      <span class="swatches">
        {paintsOf(rules.names).map((paint) => (
          <i key={paint} style={paintStyle(paint)} />
        ))}
      </span>
    </button>
  );
}
