import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { player } from "./support/command.ts";

const CLASSIC = "strategy --method optimal --checkpoint proof.json";
const ENDLESS = "strategy --preset super --method optimal --threads 1 --checkpoint proof.json";
const GOING_ON = 'Going on from "proof.json".\n';

test("a search that goes on from its checkpoint builds the same tree", () => {
  const { run } = player();
  const [plain, first, second] = ["strategy --method optimal", CLASSIC, `${CLASSIC} --threads 2`].map((args) =>
    run(`${args} --out -`),
  );
  expect([first, second]).toEqual([plain, { ...plain, stderr: GOING_ON + plain.stderr }]);
});

test.skipIf(process.platform === "win32")(
  "it saves as it goes, survives a kill, and saves when it is stopped",
  async () => {
    const { home, start } = player();
    const path = join(home, "proof.json");
    const killed = start(ENDLESS);
    await expect.poll(() => existsSync(path)).toBe(true);
    killed.child.kill("SIGKILL");
    await killed.status;
    const stopped = start(ENDLESS);
    await expect.poll(() => stopped.stderr).toBe(GOING_ON);
    // Only the save at the stop can put it back this soon.
    writeFileSync(path, "");
    stopped.child.kill("SIGINT");
    expect([await stopped.status, stopped.stdout, readdirSync(home)]).toEqual([130, "", ["proof.json"]]);
    expect(stopped.stderr).toContain('The search is saved in "proof.json"');
    expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({ rules: "5 8 true" });
  },
);

test("any other file is refused in a sentence, and left as it was", () => {
  const { home, run } = player();
  const path = join(home, "proof.json");
  run(CLASSIC);
  const text = readFileSync(path, "utf8");
  const saved = JSON.parse(text);
  for (const [flags, content, reason] of [
    ["--no-leading-zero", text, "other rules .4 pegs, 6 colors"],
    ["--max-guesses 5", text, "other options .--method optimal.;"],
    ["", JSON.stringify({ checkpoint: saved.checkpoint + 1 }), "another version of the search"],
    ["", JSON.stringify({ ...saved, entries: saved.entries.replace(/[a-y]/, "z") }), "damaged"],
    ["", text.slice(0, 999), "not a checkpoint"],
    ["--out ./proof.json", text, "a file each"],
    ["--method knuth,optimal", text, "one method"],
  ]) {
    writeFileSync(path, content);
    const stderr = expect.stringMatching(new RegExp(`^[^\\n]*${reason}[^\\n]*\\.\\n$`));
    expect(run(`${CLASSIC} ${flags}`)).toEqual({ status: 2, stdout: "", stderr });
    expect(readFileSync(path, "utf8") === content).toBe(true);
  }
});
