import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { lines, player } from "./support/command.ts";

test("a strategy from a position counts from there, and --below only decides", () => {
  const { run, json } = player();
  const cell = "strategy --preset super --method optimal 11223=2,2";
  expect(json(`${cell} --out tree.json`)).toMatchObject({ codes: 282, total: 1015, proven: true });
  expect(json("verify tree.json 11223=2,2")).toMatchObject({ ok: true, codes: 282, total: 1015 });
  expect(json(`${cell} --below 1016`).total).toBe(1015);
  const refuted = run(`${cell} --below 1015 --json`);
  expect([refuted.status, JSON.parse(refuted.stdout).bound]).toEqual([1, 1015]);
  expect(run("strategy --method optimal 0011=4,0 0011=0,0")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^No code fits/),
  });
  expect(run("strategy --method knuth --below 9")).toMatchObject({
    status: 2,
    stderr: "--below goes only with --method optimal, not knuth.\n",
  });
});

test.each([
  ["--pegs 5 --colors 8", "11223=2,2", "json"],
  ["--pegs 5 --colors 8", "00112=2,2", "text"],
  ["--preset super --colors 8", "11228=2,2", "json"],
  ["--palette red,green,blue,white,black,pink,gray --no-repeats", "0123=1,2", "json"],
  ["--feedback slots", "0012=BW..", "json"],
])("verify reads clues as strategy did under %s %s", (flags, clue, format) => {
  const { json } = player();
  const { codes, total } = json(`strategy --method knuth ${flags} ${clue} --format ${format} --out tree`);
  expect(json(`verify tree ${flags} ${clue}`)).toMatchObject({ ok: true, codes, total });
});

test("a proof is listed, run and folded as plain commands, and a killed job costs only itself", () => {
  const { home, run, json } = player();
  const jobs = (flags = "") => run(`proof jobs ledger ${flags}`).stdout.match(/(?<=^mastermind ).*/gm) ?? [];
  expect(run("proof fold ledger --pegs 3 --colors 5").stdout).toMatch(/No opening is solved yet, and \d jobs are open/);
  const [first, ...others] = jobs();
  const result = run(first).stdout;
  for (const [text, cause] of [
    [result.replace(/"search":\d+/, '"search":1'), "another version of the search"],
    [result.replace('"3 5 true"', '"3 6 true"'), "other rules"],
  ])
    expect(run("proof fold ledger -", text)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  const { stderr } = run("proof fold ledger -", lines(run(others[0]).stdout.slice(0, 40)) + result);
  expect([stderr, jobs()]).toEqual(['Line 1 of "-" is not a job\'s result, and was skipped.\n', others]);
  expect(run("proof check ledger").status).toBe(1);

  for (let open = jobs(); open.length > 0; open = jobs()) {
    writeFileSync(join(home, "results"), open.map((job) => run(job).stdout).join(""));
    run("proof fold ledger results");
  }
  const { total } = json("strategy --pegs 3 --colors 5 --method optimal");
  expect(json("proof check ledger")).toEqual({ ok: true, total });
  expect(json("verify -", run("proof tree ledger").stdout).total).toBe(total);
  expect(jobs("--done")).toContain(first);
});
