import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { InputError, printable } from "../../game/errors.ts";
import { range, sum } from "../../game/lists.ts";
import { makeRules, type RuleOptions, type Rules } from "../../game/rules.ts";
import { counted } from "../../words/en/grammar.ts";
import { checkProgram } from "../check/check.ts";
import { drawProgramLine, drawReport, gradeSheet, type ProgramReport } from "../check/report.ts";
import { parseTimeout } from "../child/child.ts";
import { checkCommandStart, splitEach } from "../child/command.ts";
import { checkWritable, writeParts } from "../files.ts";
import { EXIT, print, printError, printJson, prose, textOf } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";

interface Options extends Pick<RuleOptions, "pegs" | "colors" | "turns"> {
  readonly timeout: string;
  readonly each?: readonly string[];
  readonly csv?: string;
  readonly json?: boolean;
}

/** A check mostly waits, for an answer or for the clock, so a core can serve several. */
const PROGRAMS_A_CORE = 2;

export async function checkCommand(args: readonly string[], options: Options): Promise<void> {
  const { csv, json } = options;
  const [each, command] = options.each ? splitEach(options.each, args) : [undefined, args];
  checkCommandStart(command);
  const rules = makeRules(options);
  const timeout = parseTimeout(options.timeout);
  if (!each && command.length === 0)
    throw new InputError("Name the program to check, as in: mastermind check -- ./a.out");
  if (csv === "-" && json) throw new InputError("--csv - and --json both write to stdout, so choose one of them.");
  if (csv !== undefined && csv !== "-") checkWritable(csv);
  if (csv !== undefined && [...command, ...(each ?? [])].some((word) => resolve(word) === resolve(csv)))
    throw new InputError("--csv names one of the programs, which the grade sheet would replace.");
  const say = json || csv === "-" ? (): void => {} : print;
  say(
    prose(
      `${each ? "Each program" : "The program"} runs with your own rights, so check only code that you would run yourself.`,
    ),
    "",
  );

  let reports: ProgramReport[];
  if (each) {
    reports = await checkEach(each, command, rules, timeout, say);
    say(
      "",
      prose(
        `${reports.filter(({ ok }) => ok).length} of ${counted(each.length, "program")} had no fault. Check one alone to see its faults.`,
      ),
    );
    if (json) printJson({ programs: reports });
  } else {
    const report = await withProgress("Checking", (done) => checkProgram(command, rules, timeout, done));
    reports = [{ program: command.join(" "), ...report }];
    say(...drawReport(report));
    if (json) printJson(report);
  }
  const errors = reports.flatMap(({ error }) => error ?? []);
  if (errors.length > 0 && say !== print) printError(...errors);
  process.exitCode = errors.length > 0 ? EXIT.badInput : reports.every(({ ok }) => ok) ? EXIT.done : EXIT.no;
  if (csv === "-") process.stdout.write(gradeSheet(reports));
  else if (csv !== undefined) await writeParts(csv, [gradeSheet(reports)]);
}

/** Several at a time, with a line for each in the order given. Any `interpreter` goes before each program. */
async function checkEach(
  programs: readonly string[],
  interpreter: readonly string[],
  rules: Rules,
  timeout: number,
  say: (line: string) => void,
): Promise<ProgramReport[]> {
  const reports: ProgramReport[] = [];
  const shares = programs.map(() => 0);
  const width = Math.max(...programs.map((program) => printable(program).length));
  const waiting = programs.entries();
  let said = 0;
  await withProgress("Checking", (onProgress) =>
    Promise.all(
      range(PROGRAMS_A_CORE * availableParallelism()).map(async () => {
        for (const [index, program] of waiting) {
          const command = [...interpreter, existsSync(program) ? resolve(program) : program];
          const result = await checkProgram(command, rules, timeout, (done) => {
            shares[index] = done;
            onProgress(sum(shares) / programs.length);
          }).catch((error: unknown) => {
            if (!(error instanceof InputError)) throw error;
            return {
              ok: false,
              games: 0,
              faults: [],
              notes: [],
              untested: ["everything"],
              error: textOf(error.refusal),
            };
          });
          shares[index] = 1;
          reports[index] = { program, ...result };
          for (let next = reports[said]; next; next = reports[++said]) say(drawProgramLine(next, width));
        }
      }),
    ),
  );
  return reports;
}
