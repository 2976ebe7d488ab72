import type { ReviewRemarks } from "../../../coach/remarks.ts";
import { estimatedRuns } from "../../../coach/review-remarks.ts";
import type { GradedRow } from "../../../coach/review-result.ts";
import { message } from "../../../game/message.ts";
import { mentionCode } from "../../../game/notation/code.ts";
import type { Rules } from "../../../game/rules.ts";
import type { Wording } from "../../say.ts";
import { listed, plural } from "../grammar.ts";
import { feedbackInWords, whyNoSecret } from "../rules.ts";
import { factsInWords } from "./facts.ts";
import { countInWords, groupsInWords } from "./phrases.ts";

export const REVIEW: Wording<ReviewRemarks, Rules> = {
  "found-last": "You found the only code left.",
  won: ({ among, isBest, exact }) =>
    `${isBest ? `${bestChoice(exact)}, and it` : "It"} won, as one of ${countInWords(among)} codes that fit.`,
  "solved-already": ({ best }, rules) => message`The rows already pointed to one code, ${mentionCode(rules, best)}.`,
  "best-choice": ({ split, exact }) => `${bestChoice(exact)}: it split the codes into ${groupsInWords(split)}.`,
  "nothing-new": ({ repeats, best, split }, rules) =>
    message`${repeats === null ? "This row" : `This is row ${repeats} again, and it`} could tell you nothing new, since every code left gives it the same feedback. ${mentionCode(rules, best)} makes ${groupsInWords(split)}.`,
  graded: ({ grade }) =>
    ({ strong: "A strong choice.", fair: "A fair choice.", weak: "There was more to gain here." })[grade],
  "splits-compared"({ best, splits }, rules) {
    const [yours, theirs, code] = [groupsInWords(splits.played), groupsInWords(splits.best), mentionCode(rules, best)];
    return message`Your guess split the codes into ${yours}, and ${yours === theirs ? message`so does ${code}` : message`${code} makes ${theirs}`}.`;
  },
  advantage: ({ advantage, exact, alsoWins, isPartial }) =>
    ({
      finer: `That finer split ${exact ? "makes it" : "looks"} better${alsoWins ? ", and it could also have won at once" : ""}.`,
      "could-win": `It ${exact ? "is" : "looks"} better${isPartial ? ", partly" : ""} because it could have won at once.`,
      "more-groups": "Having more groups counts for more here than the size of the largest.",
      "smaller-groups": "A smaller largest group counts for more here than the number of groups.",
      "easier-groups": `It ${exact ? "is" : "looks"} better because its groups can be solved sooner, which those figures do not show.`,
    })[advantage],
  luck: ({ isGood }) => (isGood ? "The feedback was kind to you." : "The feedback was unlucky."),
  "never-secret": ({ guess }, rules) => `Your guess could not be the secret, which never ${whyNoSecret(rules, guess)}.`,
  contradicted: ({ row, would, earned }, rules) =>
    `Your guess could not be the secret: if it were, row ${row} would have earned ${feedbackInWords(rules, would)}, not ${feedbackInWords(rules, earned)}.`,
  "tells-much": "That is no fault in a guess that tells so much.",
  "best-neither": ({ best }, rules) =>
    message`That alone is no fault, since ${mentionCode(rules, best)} could not be either.`,
  missed: ({ facts }, rules) =>
    message`Your guess went against what you could have deduced, that ${factsInWords(rules, facts)}:`,

  "no-rows-to-review": "There are no rows to review.",
  "costliest-row": ({ row, best, saved, exact }, rules) =>
    message`The turning point was row ${row}, where ${mentionCode(rules, best)} would have saved ${exact ? "" : "about "}${saved.toFixed(2)} guesses on average.`,
  "luckiest-row"({ row, play, before, after, luck }) {
    const opening = { lucky: "Luck decided this game", perfect: "You played perfectly", good: "You played well" }[play];
    const how = after
      ? `the feedback took the codes from ${countInWords(before)} to ${countInWords(after)}`
      : `you picked the secret among ${countInWords(before)} that fit`;
    return `${opening}, and the turning point was row ${row}, where ${how}${luck ? { good: ", a stroke of luck", bad: ", which was unlucky" }[luck] : ""}.`;
  },
};

function bestChoice(exact: boolean): string {
  return exact ? "A perfect choice" : "As good as any guess found";
}

/** "The figures for rows 1 to 6 and 9 are estimates, …", or "" if every row is exact. */
export function estimatesInWords(rows: readonly GradedRow[]): string {
  const runs = estimatedRuns(rows).map(([first, last]) => (first === last ? first : `${first} to ${last}`));
  if (runs.length === 0) return "";
  const counts = rows.some(({ before }) => before === null) ? ' Counts marked "about" come from a sample.' : "";
  return `The figures for ${plural(rows.filter(({ exact }) => !exact).length, "row")} ${listed(runs)} are estimates, since an exact search there would take too long.${counts}`;
}
