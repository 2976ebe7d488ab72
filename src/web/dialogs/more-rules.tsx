import type { JSX } from "preact";
import { capitalized } from "../../game/phrases.ts";
import { FEEDBACK_WORDS, type RuleWords, SWITCH_WORDS } from "../../game/rule-words.ts";
import { FEEDBACK_NAMES, isPlain, VARIANT_DEFAULTS, type VariantOptions } from "../../game/variant.ts";

const SWITCHES = Object.keys(SWITCH_WORDS) as readonly (keyof typeof SWITCH_WORDS)[];

/** The rules that few games have, folded away unless one is in force. */
export function MoreRules({ initial }: { initial: VariantOptions }): JSX.Element {
  const words = ({ term, sentence }: RuleWords): JSX.Element => (
    <span>
      {capitalized(term)} <small>{sentence}</small>
    </span>
  );
  return (
    <details class="more-rules" open={!isPlain(initial)}>
      <summary>More rules</summary>
      {SWITCHES.map((name) => (
        <label key={name} class="check">
          <input type="checkbox" name={name} defaultChecked={initial[name] === !VARIANT_DEFAULTS[name]} />
          {words(SWITCH_WORDS[name])}
        </label>
      ))}
      <fieldset>
        <legend>Key pegs</legend>
        {FEEDBACK_NAMES.map((name) => (
          <label key={name} class="check">
            <input type="radio" name="feedback" value={name} defaultChecked={name === (initial.feedback ?? "counts")} />
            {words(FEEDBACK_WORDS[name])}
          </label>
        ))}
      </fieldset>
    </details>
  );
}

export function readMoreRules(data: FormData): VariantOptions {
  return {
    ...Object.fromEntries(SWITCHES.map((name) => [name, data.has(name) !== VARIANT_DEFAULTS[name]])),
    feedback: FEEDBACK_NAMES.find((name) => name === data.get("feedback")),
  };
}
