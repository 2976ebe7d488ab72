import { InputError } from "../../game/errors.ts";
import { makeRules } from "../../game/rules.ts";
import { checkChoices, openChosen } from "../../session/choices.ts";
import { shareText } from "../../session/daily.ts";
import { attemptWarning } from "../../session/describe.ts";
import { firstAttemptAt } from "../../session/first-attempts.ts";
import type { Session } from "../../session/session.ts";
import { environment } from "../environment.ts";
import { type PlayOptions, sitDown } from "../play/sitting.ts";
import { playSession, type Table } from "../play/table.ts";
import { print, printError } from "../terminal/output.ts";

export async function play(options: PlayOptions): Promise<void> {
  checkChoices(options);
  if (options.twoPlayer) {
    const { newMatch } = await import("../../session/match.ts");
    const { playMatch } = await import("../play/two-players.ts");
    const start = {
      rules: makeRules(options),
      mode: "two-player" as const,
      hard: options.hard ?? false,
      match: newMatch(options.games),
    };
    return sitDown(start, options, (table) => playMatch(start, table));
  }
  const session = options.resume
    ? (await import("../store/unfinished.ts")).latestUnfinished()
    : openChosen(options, environment());
  if (!session) throw new InputError("There is no interrupted game to resume.");
  return playOpened(session, options);
}

export function playOpened(session: Session, options: PlayOptions): Promise<void> {
  const { match, game } = session;
  const like = { ...session, rules: game.rules };
  return sitDown(like, options, async (table) => {
    if (match) await (await import("../play/two-players.ts")).playMatch({ ...like, match }, table, session);
    else await playAlone(session, table);
  });
}

async function playAlone(opened: Session, table: Table): Promise<void> {
  const isDaily = opened.mode === "daily";
  const session = isDaily ? ((await table.keeper())?.dailyUnderWay(opened) ?? opened) : opened;
  const finished = await playSession(session, table);
  if (!finished) return;
  const record = (await (await table.keeper())?.file(finished)) ?? [];
  if (isDaily) {
    const marked = { ...finished, replay: (firstAttemptAt(finished, record) ?? finished).id !== finished.id };
    const warning = attemptWarning(marked);
    print(shareText(marked));
    if (warning) printError(warning);
  }
  if (finished.given.length > 0) (await import("../play/solution.ts")).showSolution(finished);
}
