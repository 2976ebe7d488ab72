import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Call, TaskName, Tasks } from "../../async/protocol.ts";
import { webPool } from "../../async/web-pool.ts";
import { words } from "../../words/index.ts";
import { Busy } from "../controls.tsx";
import { messageOf } from "../state/page.ts";

interface Answer<T> {
  readonly answer: T | undefined;
  /** What to show until there is an answer: progress, or why there is none. */
  readonly pending: JSX.Element | null;
}

/** The coach's answer about `subject`. When that changes, the work is cancelled and its answer is never seen. */
export function useAnswer<Name extends TaskName>(
  label: string,
  call: Call<Name>,
  subject: readonly unknown[],
): Answer<ReturnType<Tasks[Name]>> {
  type T = ReturnType<Tasks[Name]>;
  const [tries, setTries] = useState(0);
  const job = useMemo(() => new AbortController(), [...subject, tries]);
  const result = useSignal<{ job: AbortController; answer?: T | undefined; problem?: string }>();
  useLayoutEffect(() => {
    let isWanted = true;
    const settle = (outcome: { answer?: T | undefined; problem?: string }): void => {
      if (isWanted) result.value = { job, ...outcome };
    };
    webPool.run(call.name, call.args, job).then(
      (answer) => settle({ answer }),
      (error: unknown) => settle({ problem: messageOf(error) }),
    );
    return () => {
      isWanted = false;
      job.abort();
    };
  }, [job]);
  if (result.value?.job !== job)
    return { answer: undefined, pending: <Busy key={job} label={label} onCancel={() => job.abort()} /> };
  const { answer, problem } = result.value;
  const stopped = (
    <div class="busy">
      <p>{problem}</p>
      <button type="button" onClick={() => setTries(tries + 1)}>
        {words.panels.helper.askAgain}
      </button>
    </div>
  );
  return { answer, pending: answer === undefined ? stopped : null };
}
