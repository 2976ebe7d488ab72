// Games as students write them: a right one in C and in Python, and the edits that plant one slip in it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./command.ts";
import { classicSource, compile, PYTHON } from "./programs.ts";

function edited(source, edits) {
  return edits.reduce((text, [from, to]) => {
    const next = text.replace(from, () => to);
    if (next === text) throw new Error(`Nothing to edit: ${from}`);
    return next;
  }, source);
}

/** Seeding by the clock alone makes a check wait for each new second, so only some tests do that. */
export const BY_CLOCK = ["srand((unsigned)start ^ (unsigned)getpid() << 8)", "srand(time(0))"];

/** It never flushes, and ignores what `scanf` returns. */
export function inC(edits = [], sizes = {}) {
  const habits = [
    ["#include <time.h>", "#include <time.h>\n#include <unistd.h>"],
    ["srand((unsigned)start)", BY_CLOCK[0]],
    ["fflush(stdout);", ""],
    [/if \(scanf.*?\}/s, 'scanf("%d", &board[slot]);'],
  ];
  return [compile(edited(classicSource("c", sizes), [...habits, ...edits]), "-w")];
}

const PYTHON_GAME = `
import random, sys, time
def score(secret, guess):
    perfect = sum(a == b for a, b in zip(secret, guess))
    imperfect = sum(min(secret.count(c), guess.count(c)) for c in set(guess)) - perfect
    return perfect, imperfect
secret = [random.randint(0, 5) for _ in range(4)]
start = time.time()
print("""Welcome to MasterMind!!!

At each turn, you will enter your guess for the playing board.
A valid guess has 4 values in between 0 and 5.
Each guess will have each number within the guess separated by a space.
When you are ready, enter your first guess.
From that point on, you will be told how many perfect and imperfect matches you have.
After this message, you should guess again.  You have 10 chances, good luck!
""")
for turn in range(1, 11):
    guess = [int(word) for word in input().split()]
    perfect, imperfect = score(secret, guess)
    print(f"You have {perfect} perfect matches and {imperfect} imperfect matches.")
    if perfect == 4:
        seconds = int(time.time() - start)
        print(f"You have won the game in {turn} turns and {seconds // 60}:{seconds % 60:02}!!!")
        break
else:
    print("Sorry, you have exceeded the maximum number of turns. You lose.")
    print("Here is the winning board:", *secret)
`;

export function inPython(edits = []) {
  const file = join(scratch(), "game.py");
  writeFileSync(file, `#!${PYTHON} -S${edited(PYTHON_GAME, edits)}`, { mode: 0o755 });
  return [file];
}
