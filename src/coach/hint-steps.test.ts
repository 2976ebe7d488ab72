import { expect, test } from "vitest";
import { forAll, positions, rulesUpTo } from "../../test/support/arbitraries.ts";
import { naiveFitting } from "../../test/support/oracle.ts";
import { expectSound, follow, tellingFacts } from "../../test/support/reasons.ts";
import { parseClue, presets } from "../library/index.ts";
import { answerQuery } from "../library/session.ts";

const { classic } = presets;
const hintStep = (request) => answerQuery({ type: "hint", request }).hint;
const out = (color) => ({ kind: "at-most", color, count: 0 });

/** Asks until there is no more. */
function allHints(rules, clues, notes = []) {
  const taken = [];
  const told = [];
  while (!taken.at(-1)?.isLast) {
    taken.push(hintStep({ rules, clues, hard: false, wants: "deduction", taken, told, notes }));
    told.push(...(taken.at(-1).steps ?? []).flatMap(({ facts }) => facts));
    expect(taken.length).toBeLessThan(100);
  }
  return taken;
}

const textsAfter = (text, notes) =>
  allHints(
    classic,
    text.split(" ").map((clue) => parseClue(classic, clue)),
    notes,
  ).map((hint) => hint.text);

test("hints point and then argue, for as long as the last row has a telling fact, and never name a guess", () => {
  forAll(
    positions(rulesUpTo(4, 6, 400), 1, 4),
    ({ rules, clues }) => {
      const hints = allHints(rules, clues);
      expect(hints.map(({ rows, steps }) => (rows ? "p" : steps ? "a" : "")).join("")).toMatch(/^(pa+)*$/);
      expect(hints.filter(({ advice }) => advice)).toEqual([]);
      const fitting = naiveFitting(rules, clues);
      const recalled = hints.flatMap(({ says }) =>
        says.flatMap(({ kind, facts }) => (kind === "known-before" ? facts : [])),
      );
      expect(follow(fitting, recalled)).toBe(true);
      const open = expectSound(
        rules,
        clues,
        hints.flatMap(({ steps = [] }) => steps),
        recalled,
      );
      const before = naiveFitting(rules, clues.slice(0, -1));
      const fresh = tellingFacts(rules).filter((fact) => follow(fitting, [fact]) && !follow(before, [fact]));
      expect(fresh.filter((fact) => !follow(open, [fact]))).toEqual([]);
      expect(hints.some(({ plan }) => plan)).toBe(fitting.length > 1);
    },
    60,
  );
});

test("the first hint counts the codes and says where to look", () => {
  expect(textsAfter("0123=1,0 4123=1,1")[0]).toMatch(/^\d+ codes fit\. Compare rows 1 and 2\./);
});

test("with no fact to argue, the hint is a plan and does not restate the score", () => {
  expect(textsAfter("0123=1,1")).toEqual([expect.stringMatching(/^252 codes fit\. From row 1, keep just two pegs/)]);
  expect(allHints(classic, [])[0].text).toMatch(/^1,296 codes fit\. Play one color twice and two others once\./);
});

test("hints skip what the notes show, and build on it", () => {
  const texts = textsAfter("0011=0,0 0223=3,0", [out(0), out(1)]);
  expect(texts.join()).not.toContain("Row 1 earned no key peg");
  expect(texts[1]).toMatch(/^Since 0 is out, row 2's three blacks/);
});

test("a wrong note is argued against, once, and a hunch is not built on", () => {
  const texts = textsAfter("2222=1,0 2345=1,1", [out(2), out(3)]);
  expect(texts[0]).toMatch(/^Your notes say that 2 is out, but that is wrong\. Here is why\.\nRow 1 .* 2/);
  expect(texts[1]).toBe("Your notes say that 3 is out. The rows do not prove that yet, so treat it as a hunch.");
  expect(texts.slice(2).join()).not.toMatch(/notes|3 is out/);
});

test("notes that cannot all be right are said to be, though each could be", () => {
  expect(textsAfter("1123=2,0", [out(1), out(2)])[0]).toMatch(/1 and 2 are out\. No code that fits the rows agrees/);
});

test("an older fact is argued only if the last guess went against it", () => {
  expect(textsAfter("0000=0,0 1234=1,1").join()).not.toContain("0 is out");
  expect(textsAfter("0000=0,0 0123=1,0").join()).toContain("0 is out");
});

test("a wrong note whose argument is long is still called wrong", () => {
  const [first] = textsAfter("5533=1,1 0154=1,1 1501=1,1 0105=1,1", [out(3)]);
  expect(first).toBe(
    "Your notes say that 3 is out, but that is wrong. It takes several steps to see why, and the next hints lead there.",
  );
});
