import { randomUUID } from "node:crypto";
import type { Exercise, Reply } from "../../coach/lessons/exercise.ts";
import { LESSONS, lessonNamed, tallyInWords } from "../../coach/lessons/lesson-words.ts";
import { attempt, InputError, quote } from "../../game/errors.ts";
import { colorNamed, describeLabels } from "../../game/notation/code.ts";
import { folded, optionsOf } from "../../game/rules.ts";
import { drawBoard, drawKeyLegend, drawMessage } from "../terminal/board.ts";
import type { Lines } from "../terminal/lines.ts";
import { openLines } from "../terminal/lines.ts";
import { print, printJson, printRemark, prose } from "../terminal/output.ts";
import { styled } from "../terminal/paint.ts";
import { drawSteps } from "../terminal/reports.ts";
import { runTask } from "../threads/tasks.ts";

export async function learnCommand(
  name: string | undefined,
  options: { seed?: string; json?: boolean },
): Promise<void> {
  if (name === undefined) return options.json ? printJson({ lessons: LESSONS }) : print(...drawLessons());
  const lesson = lessonNamed(name);
  const { seed = randomUUID() } = options;
  const exerciseFor = (round: number): Promise<Exercise> =>
    runTask("Making an exercise", "exercise", lesson.rule, `${seed} ${round}`);
  if (options.json) {
    const { rules, ...exercise } = await exerciseFor(1);
    return printJson({ ...lesson, exercise: { rules: optionsOf(rules), ...exercise } });
  }
  print(
    styled("bold", lesson.title),
    prose(lesson.text),
    drawKeyLegend({}),
    prose("Type your answer, or show to see it, or quit."),
  );
  const lines = await openLines(true);
  const outcomes: boolean[] = [];
  try {
    for (;;) {
      const outcome = await practice(await exerciseFor(outcomes.length + 1), lines);
      if (outcome === undefined) break;
      outcomes.push(outcome);
    }
  } finally {
    lines.close();
  }
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  print(
    "",
    prose(`${tallyInWords(outcomes)}${next ? ` The next lesson is: mastermind learn ${next.rule}` : ""}`.trim()),
  );
}

function drawLessons(): string[] {
  const width = Math.max(...LESSONS.map(({ rule }) => rule.length));
  return [
    prose("Each lesson teaches one way to reason, with as many exercises as you like."),
    ...LESSONS.map(({ rule, title }, index) => `${String(index + 1).padStart(3)}  ${rule.padEnd(width)}  ${title}`),
    "Start with: mastermind learn 1",
  ];
}

/** Whether the first answer was right, or undefined if the player has left. */
async function practice(exercise: Exercise, lines: Lines): Promise<boolean | undefined> {
  const { rules, clues, parts, step } = exercise;
  print("", drawBoard(rules, clues), prose(drawMessage(rules, parts)));
  let isFirstTry = true;
  for (;;) {
    const line = await lines.read("Answer> ");
    const text = typeof line === "string" ? folded(line).trim() : line;
    if (text === undefined || text === "quit") return undefined;
    if (text === "") continue;
    const reply =
      text === "show" ? undefined : text instanceof InputError ? text : attempt(() => replyTo(exercise, text));
    if (reply instanceof InputError) printRemark(reply.refusal);
    else if (reply?.isRight === false) {
      print(prose(drawMessage(rules, reply.parts)));
      isFirstTry = false;
    } else {
      print(...(reply ? [prose(drawMessage(rules, reply.parts))] : []), ...drawSteps(rules, [step]));
      return isFirstTry && reply !== undefined;
    }
  }
}

function replyTo({ rules, asks, replies }: Exercise, text: string): Reply {
  const index = asks === "color" ? colorNamed(rules, text) : /^\d+$/.test(text) ? Number(text) : undefined;
  const reply = replies[index ?? -1];
  if (reply) return reply;
  const wanted = asks === "color" ? `one color, ${describeLabels(rules)}` : `a number from 0 to ${rules.pegs}`;
  throw new InputError(`${quote(text)} is not an answer here: type ${wanted}, or show or quit.`);
}
