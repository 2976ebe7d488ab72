// The game in which a person is the codemaker: at a physical board, or with a code in mind.

import { findMisScores, type MisScore, withCorrections } from "../../coach/corrections.ts";
import { type Proposal, propose } from "../../coach/propose.ts";
import type { Code } from "../../game/code.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { nameCode, parseCode } from "../../game/notation/code.ts";
import { feedbackInWords } from "../../game/notation/feedback.ts";
import { counted } from "../../game/phrases.ts";
import { type Clue, isWin } from "../../game/rows.ts";
import type { Rules } from "../../game/rules.ts";
import type { ClueOptions } from "../clues.ts";
import { interruptible } from "../process.ts";
import { drawBoard, drawCode, drawLegend } from "../terminal/board.ts";
import { openLines } from "../terminal/lines.ts";
import { flow, print, printError, printJson, prose, withFlags } from "../terminal/output.ts";
import { drawDiagnosis, drawMisScores } from "../terminal/reports.ts";
import { HELPER_HELP, type Order, parseOrder } from "./helper-orders.ts";
import { leave } from "./table.ts";

export async function helpAtBoard(rules: Rules, start: readonly Clue[], options: ClueOptions): Promise<void> {
  const helper = new Helper(rules, start, options.hard ?? false, options.json ? printError : print);
  const lines = await openLines(true);
  try {
    while (!helper.isDone) {
      const line = await lines.read(helper.prompt);
      const order =
        typeof line === "string" ? attempt(() => parseOrder(rules, line, helper.rows, helper.proposal)) : line;
      if (order instanceof InputError) printError(withFlags(order));
      else if (order && order.kind !== "quit") helper.follow(order);
      else {
        leave(!order);
        break;
      }
    }
    // At a real board, this is when the secret is shown, and so when a slip comes to light.
    while (helper.isDone && !helper.rows.some(isWin) && process.stdin.isTTY) {
      const line = await lines.read("The secret, to check the rows (or Enter)> ");
      if (typeof line !== "string" || /^\s*(quit)?\s*$/i.test(line)) break;
      const secret = attempt(() => parseCode(rules, line));
      if (secret instanceof InputError) printError(withFlags(secret));
      else {
        helper.showMisScores(secret);
        break;
      }
    }
  } finally {
    lines.close();
  }
  if (options.json) printJson({ rows: helper.rows, won: helper.rows.some(isWin) });
}

class Helper {
  rows: readonly Clue[] = [];
  proposal: Proposal | undefined;
  isDone = false;

  constructor(
    private readonly rules: Rules,
    start: readonly Clue[],
    private readonly hard: boolean,
    private readonly tell: typeof print,
  ) {
    tell(
      prose(
        "Think of a code, or sit at your board. I propose a guess, and you type its feedback, black then white, such as 1 2. Type help for more.",
      ),
      drawLegend(rules),
      ...(start.length > 0 ? [drawBoard(rules, start)] : []),
    );
    this.takeRows(start, false);
  }

  get prompt(): string {
    return this.proposal?.guess ? "Feedback> " : "Repair> ";
  }

  follow(order: Exclude<Order, { kind: "quit" }>): void {
    const { rules, rows, proposal, tell } = this;
    if (order.kind === "help") tell(...HELPER_HELP);
    else if (order.kind === "show") tell(rows.length > 0 ? drawBoard(rules, rows) : "There are no rows yet.");
    else if (order.kind === "fixes") {
      tell(
        ...(proposal && "diagnosis" in proposal
          ? drawDiagnosis(proposal.diagnosis, true)
          : ["Nothing needs correcting."]),
      );
    } else if (order.kind === "play") {
      this.proposal = { guess: order.guess, remaining: null, codes: [], text: "" };
      tell(prose(`Row ${rows.length + 1} is ${this.spell(order.guess)}. What did it score?`));
    } else if (order.kind === "remove") {
      tell(`Row ${order.row} is taken back.`);
      this.takeRows(rows.toSpliced(order.row - 1, 1), false);
    } else if (order.kind === "set") {
      tell(`Row ${order.row}: ${drawCode(rules, order.clue.guess)} scored ${feedbackInWords(order.clue)}.`);
      this.takeRows(rows.toSpliced(order.row - 1, 1, order.clue), true);
    } else if (order.kind === "secret") this.checkAgainst(order.secret);
  }

  showMisScores(secret: Code): MisScore[] {
    const misScores = findMisScores(this.rules, this.rows, secret);
    this.tell(
      ...(misScores.length > 0 ? drawMisScores(this.rules, this.rows, misScores) : ["Every row was scored correctly."]),
    );
    return misScores;
  }

  private checkAgainst(secret: Code): void {
    const misScores = this.showMisScores(secret);
    if (misScores.length === 0) return;
    this.tell(prose("I have corrected the rows, and go on from them alone, as if I had not seen the secret."));
    this.takeRows(withCorrections(this.rows, misScores), false);
  }

  private takeRows(rows: readonly Clue[], mindsTurns: boolean): void {
    const { rules, tell } = this;
    this.rows = rows;
    const proposal = interruptible(() => propose(rules, rows, this.hard));
    this.proposal = proposal;
    if (!proposal.guess) {
      const ask =
        proposal.diagnosis.repairs.length > 0
          ? "Type fix and a number to apply one (fixes lists them all), or edit or undo a row."
          : "Edit or undo a row.";
      tell(
        ...drawDiagnosis(proposal.diagnosis),
        prose(`${ask} If you know the secret, type it, and I will find the slip.`),
      );
      return;
    }
    this.isDone = rows.some(isWin) || (mindsTurns && rows.length === rules.turns);
    if (rows.some(isWin)) tell(`Solved in ${counted(rows.findIndex(isWin) + 1, "guess", "guesses")}.`);
    else {
      const few =
        proposal.codes.length > 1
          ? [
              flow(
                proposal.codes.map((code) => drawCode(rules, code)),
                "    ",
                undefined,
                "  ",
              ),
            ]
          : [];
      tell(
        prose(proposal.text),
        ...few,
        prose(this.isDone ? "The turns have run out." : `Guess ${rows.length + 1}: ${this.spell(proposal.guess)}`),
      );
    }
  }

  private spell(code: Code): string {
    return `${drawCode(this.rules, code)} (${nameCode(this.rules, code)})`;
  }
}
