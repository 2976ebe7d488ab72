import { attempt } from "../dist/game/errors.js";
import { readClues } from "../dist/library/index.js";
import { time } from "./measure.js";

const MIB = 2 ** 20;
const wide = (text) => `${text.repeat(4000 / text.length)}\n`;

/** Each is repeated to fill the text. */
const TEXTS = {
  "long riddle sentences": `0011: one${" the".repeat(270)} digit is right and well placed\n`,
  "a table with long notes": `guess,black,white,note\n0011,1,0,${"x".repeat(1100)}\n`,
  "numbered comments": "#1 a note\n",
  "lines of digits": wide("1 "),
  "lines of dashes": wide("- "),
};

export function* reading() {
  for (const [name, piece] of Object.entries(TEXTS)) {
    const [quarter, whole] = [MIB / 4, MIB].map((size) => {
      const text = piece.repeat(size / piece.length);
      const began = performance.now();
      attempt(() => readClues(text));
      return performance.now() - began;
    });
    yield [
      `reading 1 MiB of ${name}`,
      `${time(whole)}, ${(whole / quarter).toFixed(1)} times a quarter of it`,
      "6 times",
      whole <= 6 * quarter,
    ];
  }
}
