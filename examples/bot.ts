// Plays the lowest code that fits every clue so far, with the library's help.
//
// mastermind arena -- node examples/bot.ts (Node 22.18 or later; before that, compile it with tsc)
import { createInterface } from "node:readline";
import { allCodes, type Code, fits } from "mastermind";

let codes: Code[] = [];
let guess: Code = [];

for await (const line of createInterface({ input: process.stdin })) {
  const words = line.split(" ");
  if (words[0] === "new") {
    codes = [...allCodes({ pegs: Number(words[1]), colors: Number(words[2]), repeats: words[3] === "1" })];
  } else {
    const clue = { guess, black: Number(words[0]), white: Number(words[1]) };
    if (clue.black === guess.length) continue;
    codes = codes.filter((code) => fits(code, clue));
  }
  guess = codes[0] ?? [];
  console.log(guess.join(" "));
}
