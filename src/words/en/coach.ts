// Hints, advice and corrections.

import { remainingInWords } from "../../coach/hint-words.ts";
import { quote } from "../../game/errors.ts";
import type { Message } from "../../game/message.ts";
import { message } from "../../game/message.ts";
import { mentionCode, namesAside } from "../../game/notation/code.ts";
import { counted, listed } from "../../game/phrases.ts";
import type { CoachRefusals } from "../../game/refusals.ts";
import { isWin } from "../../game/rows.ts";
import type { CoachRemarks } from "../../session/flow/remarks.ts";
import type { Wording } from "../say.ts";
export const remarks: Wording<CoachRemarks & CoachRefusals> = {
  hint: ({ hint }) => hint.text,
  proposal: proposalMessage,
  checked: ({ misScores }) => misScores.map(({ text }) => text).join(" ") || "Every row was scored correctly.",
  "no-exercise": "No exercise was found; try another seed.",
  "no-such-lesson": ({ name, choices }) =>
    `There is no lesson ${quote(name)}; choose 1 to ${choices.length}, or ${listed(choices, "or")}.`,
  "no-puzzle": "No puzzle was found for this board; try other rules or another seed.",
  "no-code-fits": ({ isProven }) => remainingInWords({ remaining: isProven ? 0 : null, estimate: 0 }),
  "not-hard-mode": ({ row, contradicts }) =>
    `Row ${row} ${contradicts === null ? "is a code that the secret cannot be" : `does not fit row ${contradicts}`}, so this game was not played in hard mode.`,
};

function proposalMessage({ position: { rules, rows }, proposal, status }: CoachRemarks["proposal"]): Message {
  if (!proposal.guess) return [proposal.diagnosis.text];
  if (status === "solved") return message`Solved in ${counted(rows.findIndex(isWin) + 1, "guess", "guesses")}.`;
  if (status === "outOfTurns") return message`${proposal.text} The turns have run out.`;
  const { text, remaining, guess } = proposal;
  return message`${text} ${remaining === 1 ? "It is" : "Play"} ${mentionCode(rules, guess)}${namesAside(rules, guess)}.`;
}
