// Every way that a game comes onto the table.
import { attempt, InputError } from "../../game/errors.ts";
import { makeRules, optionsOf, presetOf, presets, type RuleOptions } from "../../game/rules.ts";
import { parseAddress } from "../../session/address.ts";
import { type Choices, openChosen } from "../../session/choices.ts";
import { afterGame, isMatchOver, newMatch } from "../../session/match.ts";
import { canGoOn, isOver, isUntouched, openPuzzle, type Session, slotOf } from "../../session/session.ts";
import { checkListable } from "../../solver/code-list.ts";
import { askWhileWaiting } from "../coach/client.ts";
import { sit } from "./game.ts";
import { dialog, environment, messageOf, notice, show } from "./page.ts";
import { allShelved, freshSitting, latestSitting, shelved, tabSitting } from "./shelf.ts";
import { guarded } from "./storage.ts";

const HELPER_KEY = "mastermind.helping";

let lastLevel: Choices["level"];

export function openFirstGame(): void {
  const address = location.hash.slice(1);
  const own = tabSitting();
  const latest = own ?? latestSitting();
  const kept = own ?? (latest && canGoOn(latest.session) ? latest : undefined);
  const wasHelping = guarded(() => sessionStorage.getItem(HELPER_KEY));
  // There is a board to play on even while the address is being followed, or if it is bad.
  sit(kept ?? freshSitting(openChosen(latest ? rulesOf(latest.session) : {}, environment())));
  const isOldDaily =
    kept?.session.mode === "daily" && isOver(kept.session) && kept.session.date !== environment().today;
  if (address !== "" && (address !== kept?.address || isOldDaily)) follow(address);
  else if (wasHelping) show({ name: "helper" });
}

/** Lets a reload come back to the helper. */
export function noteHelping(isHelping: boolean): void {
  guarded(() => (isHelping ? sessionStorage.setItem(HELPER_KEY, "yes") : sessionStorage.removeItem(HELPER_KEY)));
}

export function followAddress(): void {
  if (location.hash.length > 1) follow(location.hash.slice(1));
}

function follow(address: string): void {
  const problem = attempt(() => begin(parseAddress(address), address));
  if (problem instanceof InputError) notice.value = `The address could not be followed. ${messageOf(problem)}`;
}

export function startGame(choices: Choices): void {
  notice.value = "";
  const problem = attempt(() => begin(choices, ""));
  if (!(problem instanceof InputError)) return;
  notice.value = messageOf(problem);
  dialog.value = null;
}

function begin(choices: Choices, address: string): void {
  const rules = makeRules(choices);
  if (choices.adversary) checkListable(rules, "The adversary");
  // A link whose game is still under way leads back to it. Today's daily goes by its date instead.
  const linked =
    address && !choices.daily
      ? allShelved().find((some) => some.address === address && canGoOn(some.session))
      : undefined;
  if (linked) sit(linked);
  else if (choices.twoPlayer)
    show({ name: "setter", rules, hard: choices.hard ?? false, match: newMatch(choices.games) });
  else if (choices.puzzle) void beginPuzzle(choices, address);
  else {
    const fresh = freshSitting(openChosen(choices, environment()), address, choices.secret === undefined);
    const underWay = fresh.session.mode === "daily" ? shelved(slotOf(fresh.session)) : undefined;
    sit(underWay && !isUntouched(underWay.session) ? { ...underWay, address } : fresh);
  }
}

async function beginPuzzle(choices: Choices, address: string): Promise<void> {
  const { level = "medium", seed = String(environment().random(2 ** 32)) } = choices;
  const rules = makeRules(choices);
  dialog.value = null;
  lastLevel = level;
  try {
    const puzzle = await askWhileWaiting("Making a puzzle", (coach) => coach.makePuzzle(rules, seed, level));
    if (!puzzle) return;
    sit(freshSitting(openPuzzle(rules, puzzle, environment(), choices.turns), address));
    if (puzzle.level !== level)
      notice.value = `No ${level} puzzle was found on this board, so this one is ${puzzle.level}.`;
  } catch (error) {
    notice.value = messageOf(error);
  }
}

/** A game's rules as choices. A puzzle's few tries are not a turn limit to keep. */
export function rulesOf({ game: { rules }, given }: Session): RuleOptions {
  if (given.length === 0) return optionsOf(rules);
  const usual = Object.values(presets).find(({ turns }) => presetOf({ ...rules, turns })) ?? presets.classic;
  return optionsOf({ ...rules, turns: usual.turns });
}

/** What New game means after this one: the match's next game, or another of the same kind. */
export function startNext(finished: Session): void {
  const { mode, hard, game } = finished;
  const match = finished.match && afterGame(finished.match, game);
  if (match && !isMatchOver(match)) show({ name: "setter", rules: game.rules, hard, match });
  else if (mode === "puzzle") startGame({ ...rulesOf(finished), turns: undefined, puzzle: true, level: lastLevel });
  else
    startGame({
      ...rulesOf(finished),
      hard,
      adversary: mode === "adversary",
      twoPlayer: match !== undefined,
      games: match?.games,
    });
}
