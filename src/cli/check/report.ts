// A check's result for a person, and for a spreadsheet.

import { csvFormatRows } from "d3-dsv";
import { printable } from "../../game/errors.ts";
import { counted, listed } from "../../words/en/grammar.ts";
import { hanging, prose } from "../terminal/output.ts";
import { styled } from "../terminal/paint.ts";
import type { Report } from "./check.ts";
import { FAULT_KINDS, type Fault } from "./findings.ts";

/** `error` says why a program could not be started. */
export type ProgramReport = { readonly program: string; readonly error?: string } & Report;

export function drawReport(report: Report): string[] {
  const { faults, notes, untested } = report;
  return [
    ...faults.flatMap(drawFault),
    ...notes.map((note) => hanging("Note: ", note)),
    ...(untested.length > 0 ? [hanging("Untested: ", `${listed(untested)}.`)] : []),
    styled("bold", summaryOf(report)),
  ];
}

function drawFault({ kind, text, game, line, expected, why = [] }: Fault): string[] {
  const transcript = (game === "" ? [] : game.split("\n")).flatMap((some, index) =>
    index + 1 === line
      ? [styled("bold", `     wrong  ${some}`), ...(expected ? [styled("bold", ` should be  ${expected}`)] : [])]
      : [styled("dim", `            ${some}`)],
  );
  const blocks = [[hanging(`${styled("bold", kind)}: `, text)], transcript, why.map((reason) => prose(reason, "  "))];
  return blocks.flatMap((block) => (block.length > 0 ? [...block, ""] : []));
}

function summaryOf({ faults, games }: Report): string {
  const kinds = listed([...new Set(faults.map(({ kind }) => kind))]);
  const played = `in ${counted(games, "game")}`;
  return faults.length > 0 ? `${counted(faults.length, "fault")} ${played}: ${kinds}.` : `No fault ${played}.`;
}

export function drawProgramLine(report: ProgramReport, width: number): string {
  const { program, error, untested, notes } = report;
  const rest =
    (notes.length > 0 ? ` ${counted(notes.length, "note")}.` : "") +
    (untested.length > 0 ? ` Untested: ${listed(untested)}.` : "");
  return hanging(`${printable(program).padEnd(width)}  `, error ?? summaryOf(report) + rest);
}

/** With a byte order mark, without which Excel misreads any name that is not ASCII. */
export function gradeSheet(reports: readonly ProgramReport[]): string {
  const rows = reports.map(({ program, ok, games, faults, untested, notes, error }) => [
    asText(program),
    ok ? "yes" : "no",
    `${games}`,
    `${faults.length}`,
    ...FAULT_KINDS.map((kind) => `${faults.filter((fault) => fault.kind === kind).length}`),
    asText(error ?? faults.map(({ text }) => text).join(" ")),
    asText(untested.join(", ")),
    asText(notes.join(" ")),
  ]);
  const header = ["program", "ok", "games", "faults", ...FAULT_KINDS, "details", "untested", "notes"];
  return `\uFEFF${csvFormatRows([header, ...rows])}\n`;
}

/**
 * An apostrophe keeps a spreadsheet from taking a cell for a formula, a number or a date. Where the locale's separator
 * is a semicolon, a cell starts after each of those too.
 */
function asText(text: string): string {
  return printable(text).replace(/^(?=[\d\s.,:/e]+$)|(?<=^|;)(?=[\s"]*[=+\-@])/g, "'");
}
