// Programs in other languages, for the tests of the one-file games, `check` and `arena`.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "./command.ts";

export const hasCompiler = spawnSync("cc", ["--version"]).status === 0;

/** The interpreter itself, since a version manager's wrapper takes longer to start than it does. */
export const PYTHON = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).stdout?.trim();

export function compile(source, ...flags) {
  const program = join(scratch(), "a program");
  execFileSync("cc", [...flags, "-o", program, "-x", "c", "-"], { input: source });
  return program;
}

/** A one-file game, with its three constants changed. */
export function classicSource(language, { pegs = 4, colors = 6, turns = 10 } = {}) {
  const sizes = { NUM_PEGS: pegs, NUM_COLORS: colors, MAX_TURNS: turns };
  return readFileSync(join(ROOT, `examples/classic/mastermind.${language}`), "utf8").replace(
    /^((?:#define|const) (\w+)[ =]+)\d+/gm,
    (_, start, name) => start + sizes[name],
  );
}
