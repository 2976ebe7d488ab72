import { hintStep } from "../dist/coach/hint-steps.js";
import { plan } from "../dist/coach/plans/plan.js";
import { allFacts, holds, isTelling } from "../dist/coach/reasoning/facts.js";
import { range } from "../dist/game/lists.js";
import { shuffled } from "../dist/game/random.js";
import { explain } from "../dist/library/coach.js";
import { allCodes, drawSecret, fits, makeRules, presets, score, scoreOn, seededRandom } from "../dist/library/index.js";
import { summarizeCandidates } from "../dist/solver/fitting/candidates.js";
import { merged, possibilitiesOf } from "../dist/solver/fitting/exclusions.js";
import { meanCost } from "../dist/solver/hint/hint.js";
import { median, time } from "./measure.js";

const GAMES = 100;

/** Each position of seeded games in which two guesses in three fit the rows. */
function* positions(rules, random) {
  const codes = [...allCodes(rules)];
  const pick = (list) => list[random(list.length)];
  for (let game = 0; game < GAMES; game++) {
    const secret = pick(codes);
    for (let fitting = codes, clues = []; fitting.length > 1; ) {
      const guess = pick(pick([fitting, fitting, codes]));
      if (guess === secret) break;
      clues = [...clues, { guess, ...scoreOn(rules, secret, guess) }];
      fitting = fitting.filter((code) => fits(code, clues.at(-1)));
      yield { clues, fitting };
    }
  }
}

/** The time of each hint, asked for until there is no more or `most` were given. */
function hintTimes(rules, clues, most = Number.POSITIVE_INFINITY) {
  const request = { rules, clues, hard: false, wants: "deduction", taken: [], told: [], notes: [] };
  const times = [];
  while (!request.taken.at(-1)?.isLast && times.length < most) {
    const began = performance.now();
    const hint = hintStep(request);
    times.push(performance.now() - began);
    request.taken.push(hint);
    request.told.push(...(hint.steps ?? []).flatMap(({ facts }) => facts));
  }
  return times;
}

const PLANS = 200;

/** Over the first positions in which several codes fit. Up to 60 of those stand for "any code that fits". */
function planRow(preset) {
  const rules = presets[preset];
  const random = seededRandom("plans");
  let [count, planned, fitted, exact] = [0, 0, 0, 0];
  for (const { clues, fitting } of positions(rules, random)) {
    if (fitting.length === 1) continue;
    const made = plan(rules, clues);
    planned += made.cost / PLANS;
    exact += made.exact;
    fitted +=
      meanCost(
        { board: rules, clues, hard: false },
        summarizeCandidates(rules, clues),
        shuffled(fitting, random).slice(0, 60),
      ).cost / PLANS;
    if (++count === PLANS) break;
  }
  const limit = preset === "classic" ? Math.min(0.05, fitted) : fitted;
  return [
    `guesses lost by a plan on ${preset}, over ${count} positions`,
    `${planned.toFixed(3)}, exact in ${exact}; any code that fits ${fitted.toFixed(3)}`,
    limit.toFixed(3),
    planned < limit,
  ];
}

function timeRow(board, times, limit) {
  const slowest = Math.max(...times);
  return [
    `a step on ${board}, of ${times.length}`,
    `${time(median(times))}, slowest ${time(slowest)}`,
    time(limit),
    slowest <= limit,
  ];
}

export function* reasons() {
  for (const [preset, rules] of Object.entries(presets)) {
    const codes = [...allCodes(rules)].map((code) => possibilitiesOf(rules, code));
    const lengths = [];
    const times = [];
    let [certain, argued] = [0, 0];
    for (const { clues, fitting } of positions(rules, seededRandom("reasons"))) {
      const steps = explain(rules, clues);
      const firstCases = steps.findIndex(({ rule }) => rule === "cases");
      const shown = steps.slice(0, firstCases < 0 ? undefined : firstCases).flatMap(({ facts }) => facts);
      const open = merged(
        rules,
        codes.filter((code) => shown.every((fact) => holds(fact, code))),
      );
      const left = merged(
        rules,
        fitting.map((code) => possibilitiesOf(rules, code)),
      );
      const telling = allFacts(rules).filter((fact) => isTelling(fact) && holds(fact, left));
      certain += telling.length;
      argued += telling.filter((fact) => holds(fact, open)).length;
      if (fitting.length === 1) lengths.push(steps.length);
      times.push(...hintTimes(rules, clues));
    }
    const share = (100 * argued) / certain;
    yield [`telling facts argued by rule on ${preset}`, `${share.toFixed(1)}% of ${certain}`, "97%", share >= 97];
    const steps = [`median steps to a ${preset} code`, `${median(lengths)}, of ${lengths.length}`];
    yield preset === "classic" ? [...steps, "8", median(lengths) <= 8] : steps;
    yield timeRow(preset, times, 100);
  }
  for (const preset of ["classic", "rainbow", "super"]) yield planRow(preset);
  const rules = makeRules({ pegs: 16, colors: 20, turns: 99 });
  const random = seededRandom("reasons");
  const times = [1, 3, 10, 20, 30, 45, 60, 98].flatMap((length) =>
    [true, false].flatMap((hasWhites) => {
      const secret = drawSecret(rules, random);
      const guesses = range(length).map(() => drawSecret(rules, random));
      const clues = guesses.map((guess) => ({ guess, ...score(secret, guess), ...(!hasWhites && { white: null }) }));
      return hintTimes(rules, clues, 4);
    }),
  );
  yield timeRow("16×20", times, 1000);
}
