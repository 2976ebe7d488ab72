import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../game/code.ts";
import { at, isEqual, toggled } from "../../game/lists.ts";
import { hasCountingLabels } from "../../game/notation/code.ts";
import { KNOWN_NAMES, paintsOf, STANDARD_NAMES } from "../../game/notation/colors.ts";
import type { Rules } from "../../game/rules.ts";
import { splitLabels } from "../../game/rules.ts";
import { words } from "../../words/index.ts";
import { paintStyle } from "../board/pegs.tsx";
import { keepPlaces } from "./color-order.ts";
/** A board's colors in order, each with what is written on it. */
export type LabelledColors = readonly { readonly name: string; readonly label: string }[];

/** Jet is only black under an initial of its own. */
const OFFERED = KNOWN_NAMES.filter((name) => name !== "Jet");

export function colorsOf({ names, labels }: Rules): LabelledColors {
  return names.map((name, color) => ({ name, label: at(labels, color) }));
}

interface ColorPickerProps {
  readonly rules: Rules;
  readonly colors: LabelledColors;
  onChange(colors: LabelledColors): void;
}

/** Picks the colors, and labels them all at once or one by one. */
export function ColorPicker({ rules, colors, onChange }: ColorPickerProps): JSX.Element {
  const names = colors.map(({ name }) => name);
  /** While labels are typed all at once: the text, and the colors that there were before. */
  const [typing, setTyping] = useState<{ text: string; before: readonly string[] }>();
  const change = (next: LabelledColors): void => {
    setTyping(undefined);
    onChange(next);
  };
  const type = (text: string): void => {
    const before = typing?.before ?? names;
    setTyping({ text, before });
    onChange(withLabels(before, splitLabels(text), !isEqual(before, rules.names)));
  };
  const paints = paintsOf(names);
  return (
    <>
      <fieldset class="chips">
        <legend>{words.panels.setup.colors(colors.length)}</legend>
        {[...new Set([...OFFERED, ...rules.names, ...names])].map((name) => (
          <button
            type="button"
            key={name}
            aria-pressed={names.includes(name)}
            onClick={() => change(withToggled(rules, colors, name))}
          >
            <i style={paintStyle(at(paintsOf([name]), 0))} />
            {words.rules.shownName(name)}
          </button>
        ))}
      </fieldset>
      <label class="field">
        {words.panels.setup.labels}
        <input
          value={typing?.text ?? colors.map(({ label }) => label).join(" ")}
          autocapitalize="off"
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      {colors.length > 10 && colors.every(({ label }) => /^\d+$/.test(label)) && (
        <p class="fine">{words.panels.setup.initials}</p>
      )}
      <div class="labels">
        {colors.map(({ name, label }, color) => (
          <label key={name}>
            <input
              value={label}
              aria-label={words.panels.setup.labelOf(words.rules.shownName(name))}
              style={paintStyle(at(paints, color))}
              onFocus={(event) => event.currentTarget.select()}
              onInput={(event) => change(colors.with(color, { name, label: event.currentTarget.value.trim() }))}
            />
            {words.rules.shownName(name)}
          </label>
        ))}
      </div>
    </>
  );
}

/** The labels set the number of colors, so that ten digits need no picking. But no color that was picked is dropped. */
function withLabels(names: readonly string[], labels: readonly string[], arePicked: boolean): LabelledColors {
  if (labels.length === 0) return names.map((name, color) => ({ name, label: `${color}` }));
  const count = Math.max(labels.length, arePicked ? names.length : LIMITS.colors.min);
  return [...new Set([...names, ...STANDARD_NAMES, ...OFFERED])]
    .slice(0, count)
    .map((name, color) => ({ name, label: labels[color] ?? "" }));
}

/** Labels that count go on counting. Any other stays with its color, and a new color takes one that is free. */
function withToggled(rules: Rules, colors: LabelledColors, toggledName: string): LabelledColors {
  const names = keepPlaces(
    rules.names,
    toggled(
      colors.map(({ name }) => name),
      toggledName,
    ),
  );
  const labels = colors.map(({ label }) => label);
  if (hasCountingLabels({ labels })) {
    const first = Number(labels[0] ?? 0);
    return names.map((name, color) => ({ name, label: `${first + color}` }));
  }
  const free = [...rules.labels, toggledName.charAt(0)].find((label) => !labels.includes(label)) ?? "";
  return names.map((name) => colors.find((some) => some.name === name) ?? { name, label: free });
}
