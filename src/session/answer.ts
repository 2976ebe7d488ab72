import { hintStep } from "../coach/hint-steps.ts";
import { propose } from "../coach/propose.ts";
import { makePuzzle } from "../coach/puzzle.ts";
import { makeVariedPuzzle } from "../coach/puzzle-set.ts";
import { seededRandom } from "../game/random.ts";
import { adversarySecret } from "../solver/fitting/cells.ts";
import type { Answer, Query } from "./flow/state.ts";
/** The coach's answer to an `ask` effect. It blocks until it is done, so a page should call it in a worker. */
export function answerQuery(query: Query): Answer {
  switch (query.type) {
    case "hint":
      return { type: query.type, hint: hintStep(query.request) };
    case "adversary":
      return { type: query.type, guess: query.guess, secret: adversarySecret(query.rules, query.rows, query.guess) };
    case "puzzle": {
      const { type, rules, seed, level, maker } = query;
      return {
        type,
        puzzle: maker === 2 ? makeVariedPuzzle(rules, seed, level) : makePuzzle(rules, seededRandom(seed), level),
      };
    }
    case "proposal":
      return { type: query.type, proposal: propose(query.rules, query.rows, query.hard) };
  }
}
