import type { Lesson } from "../../coach/lessons/names.ts";
import { isRightFirstTime, lessonAfter } from "../../coach/lessons/names.ts";

import { words } from "../../words/index.ts";
import { Says } from "../board/sentence.tsx";
import "../styles/exercise.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Exercise, Reply } from "../../coach/lessons/exercise.ts";
import type { Focus } from "../../coach/reasoning/step.ts";
import { Keys, Peg, RowPegs } from "../board/pegs.tsx";
import { Steps } from "../coach/steps.tsx";
import { useAnswer } from "../coach/use-answer.tsx";
import { lesson as openLesson } from "../state/page.ts";
import { newSeed } from "../state/session.ts";
import { Dialog } from "./dialog.tsx";

export function LessonsDialog(): JSX.Element {
  const lesson = words.coach.LESSONS.find(({ rule }) => rule === openLesson.value);
  const setLesson = (some?: Lesson): void => {
    openLesson.value = some?.rule ?? null;
  };
  return (
    <Dialog title={lesson?.title ?? words.panels.games.lessons.title}>
      {lesson ? (
        <LessonView key={lesson.rule} lesson={lesson} onPick={setLesson} />
      ) : (
        <>
          <p>{words.coach.labels.lessons}</p>
          <div class="choices">
            {words.coach.LESSONS.map((some, index) => (
              <button type="button" class="choice" key={some.rule} onClick={() => setLesson(some)}>
                <strong>
                  {index + 1}. {some.title}
                </strong>
              </button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}

function LessonView({ lesson, onPick }: { lesson: Lesson; onPick(lesson: Lesson | undefined): void }): JSX.Element {
  const [seed, setSeed] = useState(newSeed);
  const [outcomes, setOutcomes] = useState<readonly boolean[]>([]);
  const { answer, pending } = useAnswer(words.play.waits.exercise, { name: "exercise", args: [lesson.rule, seed] }, [
    seed,
  ]);
  const next = words.coach.LESSONS.find(({ rule }) => rule === lessonAfter(lesson.rule));
  const intro = useRef<HTMLParagraphElement>(null);
  // The button that led here is gone, and the keyboard must not lose its place with it.
  useLayoutEffect(() => intro.current?.focus(), []);
  return (
    <>
      <p ref={intro} tabIndex={-1}>
        {lesson.text}
      </p>
      {pending}
      {answer && (
        <ExerciseView
          key={seed}
          exercise={answer}
          isFirst={outcomes.length === 0}
          onDone={(isRight) => setOutcomes([...outcomes, isRight])}
          onNext={() => setSeed(newSeed())}
        />
      )}
      <div class="spread">
        <p class="fine">{words.coach.labels.tally(outcomes)}</p>
        <div class="buttons">
          <button type="button" onClick={() => onPick(undefined)}>
            {words.panels.lessons.all}
          </button>
          {next && (
            <button type="button" onClick={() => onPick(next)}>
              {words.panels.lessons.next}
            </button>
          )}
        </div>
      </div>
    </>
  );
}

interface ExerciseProps {
  readonly exercise: Exercise;
  /** The first one leaves the lesson's text in view. */
  readonly isFirst: boolean;
  /** Whether the first answer was right. */
  onDone(isRight: boolean): void;
  onNext(): void;
}

function ExerciseView({ exercise, isFirst, onDone, onNext }: ExerciseProps): JSX.Element {
  const { rules, clues, says, asks, replies, step } = exercise;
  const [tried, setTried] = useState<readonly Reply[]>([]);
  const [isDone, setDone] = useState(false);
  const litPegs = useSignal<readonly Focus[]>([]);
  const steps = useMemo(() => [step], [step]);
  const question = useRef<HTMLFieldSetElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (isFirst || question.current?.focus()), []);
  useLayoutEffect(
    () => void ((isDone || tried.length > 0) && foot.current?.scrollIntoView({ block: "nearest" })),
    [tried, isDone],
  );
  const finish = (all: readonly Reply[]): void => {
    setDone(true);
    onDone(isRightFirstTime(all));
  };
  const pick = (reply: Reply): void => {
    if (isDone) return;
    setTried([...tried, reply]);
    if (reply.isRight) finish([...tried, reply]);
  };
  const last = tried.at(-1);
  return (
    <section class="stack exercise" aria-label={words.panels.lessons.exercise}>
      <ol class="clues">
        {clues.map((row, index) => {
          const lit = litPegs.value.filter((focus) => focus.row === index + 1);
          return (
            <li key={index}>
              <span class="unseen">{words.play.describeRow(rules, row, index + 1)}</span>
              <b aria-hidden="true">{index + 1}</b>
              <RowPegs rules={rules} row={row} lit={lit} />
              {!row.marks && <Keys pegs={rules.pegs} feedback={row} lit={lit.map(({ keys }) => keys)} />}
            </li>
          );
        })}
      </ol>
      <fieldset ref={question} tabIndex={-1}>
        <legend>
          <Says rules={rules} says={says} />
        </legend>
        {replies.map((reply, index) => (
          <button
            type="button"
            key={index}
            class={tried.includes(reply) ? (reply.isRight ? "right" : "wrong") : ""}
            aria-label={asks === "color" ? words.rules.colorName(rules, index) : undefined}
            aria-disabled={isDone && !tried.includes(reply)}
            onClick={() => pick(reply)}
          >
            {asks === "color" ? <Peg rules={rules} color={index} /> : index}
          </button>
        ))}
      </fieldset>
      <div class="stack" ref={foot}>
        <p class={last?.isRight === false ? "verdict warn" : "verdict"} role="status">
          {last && (last.isRight || !isDone) && <Says rules={rules} says={last.says} />}
        </p>
        {isDone && <Steps rules={rules} steps={steps} lit={litPegs} isLit />}
        <button type="button" class={isDone ? "primary" : ""} onClick={isDone ? onNext : () => finish(tried)}>
          {isDone ? words.panels.lessons.another : words.panels.lessons.show}
        </button>
      </div>
    </section>
  );
}
