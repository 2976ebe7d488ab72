import { expect, test } from "vitest";
import { lines, player } from "./support/command.ts";
import { expectSound } from "./support/reasons.ts";

const RIDDLE = "--pegs 3 --colors 10 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

test("a lock riddle is answered with its reasoning, in digits", () => {
  const { run, json } = player();
  const clues = RIDDLE.split(" ")
    .slice(4)
    .map((text) => ({ guess: [...text.slice(0, 3)].map(Number), black: Number(text[4]), white: Number(text[6]) }));
  const { steps } = json(`hint --explain ${RIDDLE}`);
  expect(expectSound({ pegs: 3, colors: 10, repeats: true }, clues, steps)).toEqual([[0, 4, 2]]);
  expect(steps[0]).not.toHaveProperty("parts");
  const { stdout } = run(`solve ${RIDDLE}`, lines("why", "quit"));
  expect(stdout.split(steps.at(-1).text)).toHaveLength(3);
  expect(run(`hint --explain ${RIDDLE}`).stdout).toMatch(
    /│ +1 │ +6 +8 +2 .*black: right.*The reasoning.*1\. Row.*Exactly one code fits/s,
  );
  expect(steps.map(({ text }) => text).join()).not.toMatch(/Blue|Green|Orange/);
});

test("a lesson checks each answer, and goes on until the player stops", () => {
  const { run, json } = player();
  const { exercise } = json("learn difference --seed a");
  const answer = (isRight) => `${exercise.replies.findIndex((reply) => reply.isRight === isRight)}`;
  const { status, stdout, stderr } = run(
    "learn 11 --seed a",
    lines("x", "hint", "help", answer(false), answer(true), "show", "quit"),
  );
  expect(stdout).toMatch(/^Compare two rows.*(Not quite|already know).*Right: .*Right first time: 0 of 2\./s);
  expect(stdout).toContain(exercise.step.text);
  expect([status, stderr]).toEqual([0, expect.stringContaining('"x" is not an answer here')]);
  expect(stdout).toMatch(/Compare rows \d and \d.*Compare two rows/s);
  run("learn 11 --seed a", lines(answer(true)));
  expect(run("learn").stdout).toMatch(/Compare two rows \(1 right\).*Go on with: mastermind learn 1/s);
  expect(run("learn luck")).toMatchObject({ status: 2, stderr: expect.stringContaining("There is no lesson") });
});

test("stats --skill has each game's skill lost, as its review does, oldest first", () => {
  const { run, json } = player();
  const seeds = ["a", "b"];
  const losses = seeds.map((seed, index) => {
    const secret = json(`solve --seed ${seed}`).rows.at(-1).guess.join("");
    run(`--seed ${seed}`, lines(index === 0 ? "0000" : "0012", secret));
    return json("review").rows.reduce((sum, { skillLost }) => sum + skillLost, 0);
  });
  expect(json("stats --skill").games).toMatchObject(
    losses.map((loss) => ({ skillLost: expect.closeTo(loss, 9), exact: true })),
  );
  expect(run("stats --skill 1").stdout).toContain(`cost ${losses[1].toFixed(2)} extra guesses in your last game.`);
});
