// The game in which a person is the codemaker: at a physical board, or with a code in mind.

import type { Proposal } from "../../coach/propose.ts";
import type { Code } from "../../game/code.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { nameCode, parseCode } from "../../game/notation/code.ts";
import { feedbackInWords } from "../../game/notation/feedback.ts";
import { isWin } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import { folded } from "../../game/rules.ts";
import { fullCode } from "../../session/draft.ts";
import type { Action, SessionEvent } from "../../session/flow/actions.ts";
import { draftOf } from "../../session/flow/editing.ts";
import { helperStatus, misScoresOf } from "../../session/flow/helper.ts";
import type { HelperPosition } from "../../session/flow/state.ts";
import { drawBoard, drawCode, drawLegend } from "../terminal/board.ts";
import type { Lines } from "../terminal/lines.ts";
import { openLines } from "../terminal/lines.ts";
import { flow, print, printError, printJson, prose, withFlags } from "../terminal/output.ts";
import { drawDiagnosis, drawMisScores } from "../terminal/reports.ts";
import { GameIO } from "./game-io.ts";
import { HELPER_HELP, parseCommand } from "./helper-commands.ts";

type Print = typeof print;

export async function helpAtBoard(
  opening: Action,
  options: { readonly json?: boolean; readonly save?: boolean },
): Promise<void> {
  const tell = options.json ? printError : print;
  const io = new GameIO(
    options.save !== false,
    (event, { helper }) => helper && showEvent(tell, event, helper.position),
  );
  await io.open(opening);
  const lines = await openLines(true);
  try {
    while (await takeCommand(io, lines, tell));
  } finally {
    lines.close();
  }
  const rows = (io.state.helper?.position.rows ?? []).map(({ guess, black, white }) => ({ guess, black, white }));
  if (options.json) printJson({ rows, won: rows.some(isWin) });
}

/** Reads a line and acts on it. Returns whether there is more to do. */
async function takeCommand(io: GameIO, lines: Lines, tell: Print): Promise<boolean> {
  const { helper, proposal } = io.state;
  const draft = draftOf(io.state);
  if (!helper || !draft) return false;
  const { position } = helper;
  const { rules, rows } = position;
  const status = helperStatus(position, proposal);
  if (status === "solved") return false;
  if (status === "outOfTurns") return process.stdin.isTTY && askSecret(io, lines, rules);
  const diagnosis = proposal?.guess === null ? proposal.diagnosis : undefined;
  const context = { rules, rows, guess: fullCode(draft), repairs: diagnosis?.repairs ?? [] };
  const line = await lines.read(context.guess ? "Feedback> " : "Repair> ");
  const command = typeof line === "string" ? attempt(() => parseCommand(line, context)) : line;
  if (command instanceof InputError) printError(withFlags(command));
  else if (!command || command.type === "quit") {
    io.stop(!command);
    return false;
  } else if (command.type === "help") tell(...HELPER_HELP);
  else if (command.type === "rows") tell(...(rows.length > 0 ? drawRows(position) : ["There are no rows yet."]));
  else if (command.type === "fixes")
    tell(...(diagnosis ? drawDiagnosis(diagnosis, true) : ["Nothing needs correcting."]));
  else if (command.type !== "nothing") {
    const refusal = await io.send(command);
    if (refusal) printError(withFlags(refusal));
    else if (command.type === "fill")
      tell(prose(`Row ${rows.length + 1} is ${spell(rules, command.code)}. What did it score?`));
  }
  return true;
}

/** At a real board, this is when the secret is shown, and so when a slip comes to light. */
async function askSecret(io: GameIO, lines: Lines, rules: Rules): Promise<boolean> {
  const line = await lines.read("The secret, to check the rows (or undo, or Enter)> ");
  if (typeof line !== "string" || /^\s*(quit)?\s*$/i.test(line)) return false;
  if (folded(line).trim() === "undo") return !(await io.send({ type: "undo" }));
  const code = attempt(() => parseCode(rules, line));
  if (code instanceof InputError) printError(withFlags(code));
  else await io.send({ type: "secret", code });
  return code instanceof InputError;
}

function showEvent(tell: Print, event: SessionEvent, position: HelperPosition): void {
  const { rules } = position;
  if (event.type === "helper") {
    const howToType = "Type it as black and then white, such as 1 2, or type help for more.";
    tell(prose(`${event.text} ${howToType}`), drawLegend(rules), ...drawRows(position));
  } else if (event.type === "superseded") tell(...drawRows(position));
  else if (event.type === "changed") tell(prose(event.text), ...(process.stdin.isTTY ? drawRows(position) : []));
  else if (event.type === "row") {
    const { number, row } = event;
    if (row.was) tell(`Row ${number} was ${feedbackInWords(row.was)}.`);
    tell(`Row ${number}: ${drawCode(rules, row.guess)} scored ${feedbackInWords(row)}.`);
  } else if (event.type === "checked") {
    const { misScores } = event;
    tell(...(misScores.length > 0 ? drawMisScores(rules, position.rows, misScores) : [event.text]));
    if (misScoresOf(position).length > 0 && helperStatus(position, null) === "playing")
      tell(prose("Type correct to put that right, or forget if the secret was wrong."));
  } else if (event.type === "proposal") tell(...drawProposal(position, event.proposal, event.text));
}

function drawRows({ rules, rows }: HelperPosition): string[] {
  const notes = rows.flatMap(({ was }, index) => (was ? [`Row ${index + 1} was ${feedbackInWords(was)}.`] : []));
  return rows.length > 0 ? [drawBoard(rules, rows), ...notes] : [];
}

function drawProposal(position: HelperPosition, proposal: Proposal, text: string): string[] {
  const { rules, rows } = position;
  if (!proposal.guess) {
    const ask =
      proposal.diagnosis.repairs.length > 0
        ? "Type fix and a number to apply one (fixes lists them all), or edit or undo a row."
        : "Edit or undo a row.";
    return [
      ...drawDiagnosis(proposal.diagnosis),
      prose(`${ask} If you know the secret, type it, and I will find the slip.`),
    ];
  }
  const status = helperStatus(position, proposal);
  if (status === "solved") return [text];
  const codes = proposal.codes.map((code) => drawCode(rules, code));
  return [
    prose(proposal.text),
    ...(codes.length > 1 ? [flow(codes, "    ", undefined, "  ")] : []),
    prose(
      status === "outOfTurns" ? "The turns have run out." : `Guess ${rows.length + 1}: ${spell(rules, proposal.guess)}`,
    ),
  ];
}

function spell(rules: Rules, code: Code): string {
  return `${drawCode(rules, code)} (${nameCode(rules, code)})`;
}
