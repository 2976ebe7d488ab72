import { groupBy } from "../../game/lists.ts";
import { isWin } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { announceFeedback, announceWin, greeting } from "../../words/en/classic.ts";
import { listed } from "../../words/en/grammar.ts";
import { type Fault, type Findings, safeLine, shortest, shown } from "./findings.ts";
import { lacksLastFeedback } from "./judge-ending.ts";
import { hasCrashed, unreadReplyIn } from "./judge-process.ts";
import { type Line, LOSS_LINE, REVEAL_WORDS } from "./transcript.ts";
import { lineOf, rowsOf, type Trial, verdictOf } from "./trial.ts";

/** A fault, under the part of the output that it is about, so that each part is reported once. */
type PartFault = readonly [part: string, fault: Fault];

const NAMES = {
  feedback: "The feedback",
  win: "The winning line",
  loss: "The losing line",
  reveal: "The line that reveals the secret",
};

export function judgeWording(rules: Rules, trials: readonly Trial[], hasWrongTurns: boolean): Findings {
  const found = trials.flatMap((trial) => [
    ...wrongGreeting(rules, trial, hasWrongTurns),
    ...wrongLines(trial),
    ...(hasWrongTurns ? [] : missingLines(rules, trial)),
  ]);
  const faults = [...groupBy(found, ([part]) => part).values()].flatMap((some) =>
    shortest(some.map(([, fault]) => fault)),
  );
  const notes = new Map(trials.flatMap(notesOn).reverse());
  return { faults, notes: [...notes.values()].reverse() };
}

function expectedOf(line: Line): string {
  if (line.kind === "feedback") return announceFeedback(line);
  if (line.kind === "win")
    return announceWin(line.turns ?? line.typed, 0).replace("0:00", safeLine(line.time ?? "M:SS"));
  return line.kind === "reveal" ? `${REVEAL_WORDS} ${line.code.join(" ")}` : LOSS_LINE;
}

function wording(trial: Trial, text: string, wrong?: Line, expected?: string): Fault {
  return { kind: "wording", text, ...shown(trial, wrong), ...(expected && { expected }) };
}

function wrongGreeting(rules: Rules, trial: Trial, hasWrongTurns: boolean): PartFault[] {
  const exact = lineOf(trial, "greeting");
  const expected = greeting(rules);
  if (exact) {
    // A greeting that owns up to the wrong number of turns is part of that fault.
    const sizes = (["pegs", "colors", "turns"] as const).filter(
      (size) => exact[size] !== rules[size] && !(size === "turns" && hasWrongTurns),
    );
    if (sizes.length === 0 || (trial.end === "silent" && exact.pegs > rules.pegs)) return [];
    const flags = sizes.map((size) => `--${size} ${exact[size]}`).join(" ");
    const text = `The greeting is for ${listed(sizes.map((size) => `${exact[size]} ${size}`))}, not ${listed(sizes.map((size) => rules[size]))}. If that is meant, add ${flags}.`;
    const mark = sizes.join() === "turns" ? "chances" : "values";
    const { game } = shown(trial, exact);
    const line = game.split("\n").findIndex((some) => some.includes(mark)) + 1;
    const due = expected.split("\n").find((some) => some.includes(mark));
    return [["greeting", { ...wording(trial, text, exact, due), line }]];
  }
  // A program that never played may have been cut off in mid-greeting.
  if (rowsOf(trial).length === 0 && !unreadReplyIn(trial) && (typeof trial.end !== "object" || hasCrashed(trial)))
    return [];
  const firstAnswer = trial.lines.findIndex(({ kind }) => kind !== "other");
  const printed = trial.lines.slice(0, firstAnswer < 0 ? undefined : firstAnswer);
  const squeezed = (text: string): string => text.replace(/\bhas\b/, "ahs").replace(/\s/g, "");
  let rest = squeezed(expected);
  let wrong: Line | undefined;
  for (const line of printed) {
    if (rest.startsWith(squeezed(line.text))) rest = rest.slice(squeezed(line.text).length);
    else {
      wrong = line;
      break;
    }
  }
  const due = expected
    .split("\n")
    .findLast((_, index, all) => squeezed(all.slice(index).join("")).length >= rest.length);
  const text = wrong ? "The greeting differs from the assignment's." : `The greeting lacks the line "${due}".`;
  return [
    [
      "greeting",
      {
        ...wording(trial, text, wrong ?? printed.at(-1) ?? trial.lines[0], wrong && due),
        ...(!wrong && { line: undefined }),
      },
    ],
  ];
}

/** From the greeting, or the first answer, up to the last line of the assignment's. */
function gameLinesOf({ lines }: Trial): readonly Line[] {
  const isKnown = ({ kind }: Line): boolean => kind !== "other";
  return lines.slice(Math.max(0, lines.findIndex(isKnown)), lines.findLastIndex(isKnown) + 1);
}

/** A bare prompt, such as ">", has none. */
function hasWords({ text }: Line): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

function wrongLines(trial: Trial): PartFault[] {
  if (trial.end === "flood") return [];
  const unread = verdictOf(trial) ? undefined : unreadReplyIn(trial);
  if (unread)
    return [
      [
        "feedback",
        wording(
          trial,
          "The answer to a guess could not be read as feedback.",
          unread,
          announceFeedback({ black: 0, white: 0 }).replaceAll("0", "N"),
        ),
      ],
    ];
  const lines = gameLinesOf(trial);
  const again = lines.findIndex(
    (line, index) =>
      index > 0 &&
      (line.kind === "other" || line.kind === "greeting") &&
      lines.slice(0, index).some(({ kind }) => kind === "win" || kind === "reveal"),
  );
  return lines.slice(0, again < 0 ? undefined : again).flatMap((line): PartFault[] => {
    if (line.isExact || line.kind === "greeting") return [];
    if (line.kind !== "other")
      return [
        [line.kind, wording(trial, `${NAMES[line.kind]} differs from the assignment's.`, line, expectedOf(line))],
      ];
    return hasWords(line)
      ? [["extra", wording(trial, "The program prints a line that the assignment does not have.", line)]]
      : [];
  });
}

function missingLines(rules: Rules, trial: Trial): PartFault[] {
  if (lacksLastFeedback(rules, trial))
    return [
      [
        "last feedback",
        wording(
          trial,
          "The feedback for the last guess is missing; it should come before this line.",
          verdictOf(trial),
        ),
      ],
    ];
  const rows = rowsOf(trial);
  if (typeof trial.end !== "object" || hasCrashed(trial) || lineOf(trial, "win")) return [];
  const after = trial.lines[trial.lines.findLastIndex(({ kind }) => kind !== "other") + 1];
  const lacking = (kind: keyof typeof NAMES, expected: string): PartFault[] => [
    [
      kind,
      wording(
        trial,
        `${NAMES[kind]} ${after ? "differs from the assignment's" : `is missing: "${expected}"`}.`,
        after,
        after && expected,
      ),
    ],
  ];
  if (rows.some(isWin))
    return after && !verdictOf(trial) ? lacking("win", announceWin(rows.length, 0).replace("0:00", "M:SS")) : [];
  if (rows.length < rules.turns) return [];
  if (!lineOf(trial, "loss")) return lacking("loss", LOSS_LINE);
  return lineOf(trial, "reveal") ? [] : lacking("reveal", `${REVEAL_WORDS} …`);
}

function notesOn(trial: Trial): [topic: string, note: string][] {
  const { lines } = trial;
  const notes: [string, string][] = [];
  const spaced = lines.find((line) => line.isExact && line.kind !== "greeting" && line.text !== expectedOf(line));
  if (spaced)
    notes.push(["spacing", `The spacing differs, which is allowed: "${safeLine(spaced.text.replaceAll("\n", " "))}"`]);
  const inGame = gameLinesOf(trial);
  const isWhole = lineOf(trial, "greeting") && (lineOf(trial, "win") ?? lineOf(trial, "reveal"));
  const around = isWhole && lines.find((line) => !inGame.includes(line) && hasWords(line));
  if (around)
    notes.push(["around", `It prints more before or after the game, which is allowed: "${safeLine(around.text)}"`]);
  return notes;
}
