import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../game/code.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { capitalized } from "../../game/phrases.ts";
import type { RuleOptions, Rules } from "../../game/rules.ts";
import { messageOf } from "../state/page.ts";

interface RulesFormProps {
  readonly initial: Rules;
  readonly numbers: readonly (keyof typeof LIMITS)[];
  readonly submitLabel: string;
  readonly children?: ComponentChildren;
  /** May throw, to refuse. */
  onSubmit(options: RuleOptions): void;
}

export function RulesForm({ initial, numbers, submitLabel, children, onSubmit }: RulesFormProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    const options = {
      ...Object.fromEntries(numbers.map((name) => [name, Number(data.get(name))])),
      repeats: data.has("repeats"),
    };
    const result = attempt(() => onSubmit(options));
    setProblem(result instanceof InputError ? messageOf(result) : "");
  };
  return (
    <form class="stack" noValidate onSubmit={submit}>
      <div class="fields">
        {numbers.map((name) => (
          <label key={name} class="field">
            {capitalized(name)}
            <input
              type="number"
              name={name}
              min={LIMITS[name].min}
              max={LIMITS[name].max}
              defaultValue={String(initial[name])}
            />
          </label>
        ))}
      </div>
      {children}
      <div class="spread">
        <label class="check">
          <input type="checkbox" name="repeats" defaultChecked={initial.repeats} /> Colors may repeat
        </label>
        <button type="submit" class="primary">
          {submitLabel}
        </button>
      </div>
      {problem && (
        <p class="verdict warn" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
