import type { JSX } from "preact";
import { capitalized } from "../../game/letter-case.ts";
import type { RuleTerm } from "../../game/variant.ts";
import { FEEDBACK_NAMES, isPlain, VARIANT_DEFAULTS, VARIANT_OPTIONS, type VariantOptions } from "../../game/variant.ts";
import { words } from "../../words/index.ts";

const SWITCHES = VARIANT_OPTIONS.filter((name) => name !== "feedback");

/** The rules that few games have, folded away unless one is in force. */
export function MoreRules({ initial }: { initial: VariantOptions }): JSX.Element {
  const explained = (name: RuleTerm): JSX.Element => (
    <span>
      {capitalized(words.rules.RULE_WORDS[name].term)} <small>{words.rules.RULE_WORDS[name].sentence}</small>
    </span>
  );
  return (
    <details class="more-rules" open={!isPlain(initial)}>
      <summary>{words.panels.setup.more}</summary>
      {SWITCHES.map((name) => (
        <label key={name} class="check">
          <input type="checkbox" name={name} defaultChecked={initial[name] === !VARIANT_DEFAULTS[name]} />
          {explained(name)}
        </label>
      ))}
      <fieldset>
        <legend>{words.page.board.keyPegs}</legend>
        {FEEDBACK_NAMES.map((name) => (
          <label key={name} class="check">
            <input type="radio" name="feedback" value={name} defaultChecked={name === (initial.feedback ?? "counts")} />
            {explained(name)}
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
