import type { ReviewOptions } from "../coach/review.ts";
import type { Board } from "../game/code.ts";
import type { Clue } from "../game/rows.ts";
import type { Rules } from "../game/rules.ts";
import { inEnglish } from "../library/english.ts";
import { ENGLISH, OF_ALL } from "../library/tables.ts";
import type { Query } from "../session/flow/state.ts";
import { unpackCodes } from "../solver/code-list.ts";
import type { BoardWithTurns, Hint, HintOptions } from "../solver/hint/hint.ts";
import { unpackTree } from "../solver/strategy/packed-tree.ts";
import type { Strategy, StrategyOptions } from "../solver/strategy/strategy.ts";
import type { Answer, Review } from "../words/with-text.ts";
import { answerWithText, reviewWithText } from "../words/with-text.ts";
import type { TaskOptions, TaskPool } from "./pool.ts";
import type { TaskName, Tasks } from "./protocol.ts";

/** Each gives what the blocking function of its name does, and rejects where that throws. */
export interface AsyncLibrary {
  hint(rules: BoardWithTurns, clues: readonly Clue[], options?: HintOptions & TaskOptions): Promise<Hint>;
  review(rules: Rules, clues: readonly Clue[], options?: ReviewOptions & TaskOptions): Promise<Review>;
  buildStrategy(board: Board, options: StrategyOptions & TaskOptions): Promise<Strategy | null>;
  answerQuery(query: Query, options?: TaskOptions): Promise<Answer>;
}

export function libraryOn(pool: TaskPool): AsyncLibrary {
  const run = async <Name extends TaskName>(
    name: Name,
    args: Parameters<Tasks[Name]>,
    options: TaskOptions,
  ): Promise<ReturnType<Tasks[Name]>> => {
    const result = await inEnglish(() => pool.run(name, args, options), OF_ALL)();
    options.onProgress?.(1);
    return result;
  };
  return {
    answerQuery: async (query, options = {}) =>
      answerWithText(ENGLISH, query, await run("answerQuery", [query], options)),
    async hint(rules, clues, { signal, onProgress, ...options } = {}) {
      const { hint, colors } = await run("hint", [rules, clues, options], { signal, onProgress });
      return { ...hint, candidates: [...unpackCodes(rules, colors)] };
    },
    review: async (rules, clues, { signal, onProgress, ...options } = {}) =>
      reviewWithText(ENGLISH, rules, await run("review", [rules, clues, options], { signal, onProgress })),
    async buildStrategy(board, { signal, onProgress, ...options }) {
      const packed = await run("strategy", [board, options], { signal, onProgress });
      return packed && { ...packed, tree: unpackTree(packed.tree) };
    },
  };
}
