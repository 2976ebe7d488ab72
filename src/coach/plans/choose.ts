// Picks a plan's features by beam search: those whose guesses cost the least on average, with a price on each word.

import { at, groupBy, range, sum } from "../../game/lists.ts";
import type { Clue } from "../../game/rows.ts";
import type { Column, Feature } from "./features.ts";
import { doClash, lengthOf } from "./features.ts";

const WIDTH = 10;
const MOST_FEATURES = 5;
/** This leaves room in 45 words for what the plan settles. */
const MOST_WORDS = 30;
/**
 * In guesses. A plan with one follower only names a guess, so few followers have a price too. So has keeping some of a
 * row's pegs in place and moving others, which is a puzzle of its own.
 */
const PRICE = { word: 0.001, fewFollowers: 0.04, keepAndMove: 0.03 };

export interface Choice {
  readonly features: readonly Feature[];
  /** The indexes of the guesses that have them all. */
  readonly followers: readonly number[];
}

/** `costs` has one for each guess of the columns. Every plan starts with the features in `given`. */
export function chooseFeatures(
  clues: readonly Clue[],
  columns: readonly Column[],
  costs: readonly number[],
  given: readonly Feature[],
): Choice {
  const priced = (choice: Choice): Choice & { price: number } => {
    const { features, followers } = choice;
    let total = PRICE.fewFollowers;
    for (const index of followers) total += costs[index] ?? 0;
    const isHard = features.some((feature) => feature.kind === "keep" && feature.placed * feature.moved > 0);
    const effort = PRICE.word * sum(features.map(lengthOf)) + (isHard ? PRICE.keepAndMove : 0);
    return { ...choice, price: total / followers.length + effort };
  };
  let beam = [priced({ features: given, followers: range(costs.length) })];
  let best = given.length > 0 ? beam[0] : undefined;
  for (let size = 0; size < MOST_FEATURES; size++) {
    const longer = beam.flatMap(({ features, followers }) => {
      const room = MOST_WORDS - sum(features.map(lengthOf));
      return columns.flatMap(({ feature, has }) => {
        if (lengthOf(feature) > room || features.some((other) => doClash(clues, feature, other))) return [];
        const left = followers.filter((index) => has[index]);
        return left.length > 0 && left.length < followers.length
          ? priced({ features: [...features, feature], followers: left })
          : [];
      });
    });
    // The same guesses can be reached in several ways, and the first is the cheapest.
    const alike = groupBy(
      longer.sort((a, b) => a.price - b.price),
      ({ followers }) => `${followers.length} ${sum(followers)}`,
    );
    beam = [...alike.values()].slice(0, WIDTH).map((ways) => at(ways, 0));
    if (beam[0] && (!best || beam[0].price < best.price)) best = beam[0];
  }
  return best ?? { features: given, followers: range(costs.length) };
}
