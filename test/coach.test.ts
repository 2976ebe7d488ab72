import { expect, test } from "vitest";
import { remainingInWords } from "../src/words/en/coach/hints.ts";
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

test("a review is short, agrees with its figures, and faults only what cost something and can be argued", () => {
  const { run, json } = player();
  const long = run("review 0000=0,0 1111=1,0 2222=0,0 3333=1,0 4444=1,0 5555=1,0 1345=2,2 1354=0,4 1435=1,3 3145=4,0");
  expect([long.status, long.stdout.split(/\s+/).length <= 300]).toEqual([0, true]);
  expect(long.stdout).toMatch(/^Solved in 10 guesses.*turning point.*\nHabit: Rows.*one color/);
  expect(json("review 0011=1,0 2233=1,1 4455=1,0 0202=0,2").rows[3]).toMatchObject({
    missed: [],
    text: expect.stringMatching(/^A perfect choice[^.]*\.$/),
  });
  expect(json("review 2021=0,1 1504=2,0 1144=1,0 4435=0,2 0304=4,0").summary).toMatch(
    /cost 0\.69 extra guesses, and your luck evened out/,
  );
  expect(run("review 0123=1,0 4444=0,0 --details").stdout).not.toMatch(/fourth|no short argument/);
  const { guess } = json("hint --turns 4 0011=0,0");
  expect(json(`review --turns 4 0011=0,0 ${guess.join("")}=2,0`).rows[1].text).toContain("I would have played");
});

test("a win is doubted last, and a count that could not be made is only a floor", () => {
  expect(player().json("hint 0011=0,1 2233=0,1 3152=4,0").repairs[0].row).toBe(2);
  expect(remainingInWords({ remaining: null, estimate: 3 })).toBe("At least 3 codes fit.");
});

test("a set of puzzles has links that give them again, and a sheet with the answers apart", () => {
  const { run, json } = player();
  const { puzzles } = json("puzzle --count 2 --level easy --seed a");
  expect(puzzles[1].link).toMatch(/^puzzle=true&seed=a-2&level=easy&maker=2/);
  expect(json("puzzle --level easy --seed a-2 --maker 2")).toEqual({ ...puzzles[1], seed: undefined });
  const [questions, answers] = run("puzzle --count 2 --level easy --seed a --sheet -").stdout.split('class="answers"');
  expect([questions.match(/<article>/g).length, questions.includes("<li>")]).toEqual([2, false]);
  expect(answers).toContain(puzzles[1].solution.map((color) => `<i>${color}</i>`).join(""));
});
