import type { Code } from "../../game/code.ts";
import { attempt, InputError } from "../../game/errors.ts";
import { describeLabels, parseCode } from "../../game/notation/code.ts";
import { counted } from "../../game/phrases.ts";
import type { Rules } from "../../game/rules.ts";
import { afterGame, isMatchOver, type Match, seatsOf, standingInWords } from "../../session/match.ts";
import { openSession, type Session } from "../../session/session.ts";
import { environment } from "../environment.ts";
import { print, printError, prose } from "../terminal/output.ts";
import { leave, playSession, type Table } from "./table.ts";

/** Plays a match to its end, starting with `underWay` if one of its games was interrupted. */
export async function playMatch(
  start: { rules: Rules; hard: boolean; match: Match },
  table: Table,
  underWay?: Session,
): Promise<void> {
  const { rules, hard } = start;
  const keeper = await table.keeper();
  // Between games, the last one stays saved, since it holds the score.
  let last: Session | undefined;
  let lastIsFiled = false;
  for (let match = start.match, resumed = underWay; !isMatchOver(match); resumed = undefined) {
    const { maker, breaker } = seatsOf(match);
    print(
      prose(`Game ${match.points.length + 1} of ${match.games}: ${maker} makes the code, and ${breaker} breaks it.`),
    );
    const secret =
      resumed?.game.secret ?? (await askSecret(rules, maker, table, last ? (keeper?.save(last) ?? false) : false));
    if (!secret) return;
    const session = resumed ?? openSession({ rules, secret, mode: "two-player", hard, match }, environment());
    if (keeper?.save(session) && last && lastIsFiled) keeper.discard(last);
    last = await playSession(session, table);
    if (!last) return;
    lastIsFiled = ((await keeper?.file(last)) ?? []).length > 0;
    match = afterGame(match, last.game);
    print(prose(standingInWords(match)));
  }
}

async function askSecret(rules: Rules, maker: string, { lines }: Table, isSaved: boolean): Promise<Code | undefined> {
  for (;;) {
    const line = await lines.read(`${maker}, type the secret (it stays hidden)> `, { hidden: true });
    if (line === undefined || (typeof line === "string" && /^\s*\/?quit\s*$/i.test(line)))
      return leave(line === undefined, isSaved);
    if (typeof line === "string" && line.trim() === "") continue;
    const secret = line instanceof InputError ? line : attempt(() => parseCode(rules, line));
    if (!(secret instanceof InputError)) return secret;
    // The usual refusal quotes what was typed, which would give the secret away.
    printError(
      `That is not a code: it needs ${counted(rules.pegs, "peg")}, each ${describeLabels(rules)}${rules.repeats ? "" : ", with no repeats"}.`,
    );
  }
}
