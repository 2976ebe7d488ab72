import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../game/code.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { capitalized } from "../../game/phrases.ts";
import type { RuleOptions, Rules } from "../../game/rules.ts";
import type { Action } from "../../session/flow/actions.ts";
import { messageOf } from "../state/page.ts";
import { open } from "../state/session.ts";

interface RulesFormProps {
  readonly initial: Rules;
  readonly numbers: readonly (keyof typeof LIMITS)[];
  readonly submitLabel: string;
  readonly children?: ComponentChildren;
  /** May throw, to refuse. */
  actionFor(options: RuleOptions): Action;
}

export function RulesForm({ initial, numbers, submitLabel, children, actionFor }: RulesFormProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    const options = {
      ...Object.fromEntries(numbers.map((name) => [name, Number(data.get(name))])),
      repeats: data.has("repeats"),
    };
    const action = attempt(() => actionFor(options));
    if (action instanceof InputError) setProblem(messageOf(action));
    else open(action);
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
