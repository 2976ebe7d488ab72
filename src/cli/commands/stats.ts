import { InputError, printable } from "../../game/errors.ts";
import { joined } from "../../game/lists.ts";
import { counted } from "../../game/phrases.ts";
import { makeRules, type RuleOptions } from "../../game/rules.ts";
import { sameBoard } from "../../game/variant.ts";
import { localDate } from "../../session/calendar.ts";
import { optionsGiven, RULE_CHOICES } from "../../session/choices.ts";
import { describeResult, nameOf } from "../../session/describe.ts";
import { markReplays } from "../../session/first-attempts.ts";
import { importInWords, lineOf, newestFirst, recordParts } from "../../session/record.ts";
import type { Session } from "../../session/session.ts";
import { countsInWords, meanInWords, type Statistics, statistics } from "../../session/statistics.ts";
import { printParts, writeParts } from "../files.ts";
import { importFile, loadRecord } from "../record.ts";
import { hanging, print, printJson, prose } from "../terminal/output.ts";
import { styled } from "../terminal/paint.ts";
import { withProgress } from "../terminal/progress.ts";
import { drawHistogram } from "../terminal/reports.ts";

type Options = RuleOptions & { list?: boolean; skill?: number; export?: string; import?: string; json?: boolean };

export async function statsCommand(options: Options): Promise<void> {
  const [job, other] = (["import", "export", "list", "skill"] as const).filter((name) => options[name] !== undefined);
  if (other) throw new InputError(`--${job} and --${other} are separate jobs, so give one of them.`);
  if (options.import !== undefined) return importRecord(options.import, options.json);
  const board = optionsGiven(options, RULE_CHOICES).length > 0 ? makeRules(options) : undefined;
  const record = (await loadRecord()).filter(({ game }) => !board || sameBoard(board, game.rules));
  if (options.export !== undefined) return exportRecord(record, options.export, options.json);
  if (options.skill !== undefined) return (await import("./skill.ts")).showSkill(record, options.skill, options.json);
  if (options.list) {
    if (options.json) return printParts(joined('{"games":[', newestFirst(record), lineOf, ",", "]}\n"));
    const line = (game: Session): string =>
      hanging(`${game.id}  ${game.date}  `, `${nameOf(game)}: ${describeResult(game)}`);
    return printParts(joined(record.length > 0 ? "" : NO_GAMES, newestFirst(markReplays(record)), line, "\n", "\n"));
  }
  const figures = statistics(record, localDate(new Date()));
  return options.json ? printJson(figures) : print(...drawStatistics(figures));
}

const NO_GAMES = "No game has been finished yet.";

async function importRecord(path: string, json = false): Promise<void> {
  const { added, offered } = await importFile(path);
  return json ? printJson({ added, skipped: offered - added }) : print(importInWords(added, offered));
}

async function exportRecord(record: readonly Session[], path: string, json = false): Promise<void> {
  if (path === "-") return printParts(recordParts(record));
  await withProgress("Writing", () => writeParts(path, recordParts(record)));
  return json
    ? printJson({ exported: record.length })
    : print(`Wrote ${counted(record.length, "game")} to ${printable(path)}.`);
}

function drawStatistics(figures: Statistics): string[] {
  if (figures.groups.length === 0) return [NO_GAMES];
  const { current, best } = figures.streak;
  return [
    prose(`${countsInWords(figures)} Daily streak ${current}, best ${best}.`),
    ...figures.groups.flatMap((group) => [
      "",
      styled("bold", group.title),
      prose(`${countsInWords(group)} ${meanInWords(group)}`.trim()),
      ...drawHistogram(group.histogram),
    ]),
    "",
    styled("dim", prose("stats --skill shows the skill lost in each game, over time.")),
  ];
}
