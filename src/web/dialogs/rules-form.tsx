import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../game/code.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { capitalized } from "../../game/letter-case.ts";
import { formatMessage } from "../../game/message.ts";
import type { RuleOptions, Rules } from "../../game/rules.ts";
import type { Action } from "../../session/index.ts";
import { say, words } from "../../words/index.ts";
import { useReveal } from "../controls.tsx";
import { open } from "../state/session.ts";
import { MoreRules, readMoreRules } from "./more-rules.tsx";

interface RulesFormProps {
  readonly initial: Rules;
  readonly numbers: readonly (keyof typeof LIMITS)[];
  readonly submitLabel: string;
  readonly children?: ComponentChildren;
  /** May throw, to refuse, or go on by itself and give no action. */
  actionFor(options: RuleOptions): Action | undefined;
}

export function RulesForm({ initial, numbers, submitLabel, children, actionFor }: RulesFormProps): JSX.Element {
  // An object, so that the same refusal given twice is brought into view twice.
  const [problem, setProblem] = useState<{ text: string }>();
  const foot = useReveal<HTMLDivElement>(problem);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    const action = attempt(() =>
      actionFor({
        ...Object.fromEntries(numbers.map((name) => [name, readNumber(name, data.get(name))])),
        repeats: data.has("repeats"),
        ...readMoreRules(data),
      }),
    );
    if (action instanceof InputError)
      setProblem({ text: formatMessage(say(action.refusal), ({ option }) => capitalized(option)) });
    else if (action) open(action);
  };
  return (
    <form class="stack" noValidate onSubmit={submit}>
      <div class="fields">
        {numbers.map((name) => (
          <div key={name} class="field">
            <label for={name}>{words.panels.setup.numbers[name]}</label>
            <input
              type="number"
              id={name}
              name={name}
              {...LIMITS[name]}
              defaultValue={String(initial[name])}
              aria-describedby={`${name}-limits`}
            />
            <small id={`${name}-limits`}>{words.panels.setup.limits(name)}</small>
          </div>
        ))}
      </div>
      {children}
      <MoreRules initial={initial} />
      <div class="stack" ref={problem ? foot : null}>
        {problem && (
          <p class="verdict warn" role="alert">
            {problem.text}
          </p>
        )}
        <div class="spread">
          <label class="check">
            <input type="checkbox" name="repeats" defaultChecked={initial.repeats} /> {words.panels.setup.repeats}
          </label>
          <button type="submit" class="primary">
            {submitLabel}
          </button>
        </div>
      </div>
    </form>
  );
}

/** A number field gives "" both when it is empty and when it holds no number. */
function readNumber(name: keyof typeof LIMITS, value: FormDataEntryValue | null): number {
  if (value) return Number(value);
  throw new InputError(words.panels.setup.noNumber(name));
}
