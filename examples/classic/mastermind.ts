/*
 * Mastermind. The computer draws a secret code, and you try to guess it.
 * After each guess it tells you how many of your pegs match.
 *
 *     npx tsx mastermind.ts
 *
 * Each function has a contract. It may assume its pre-condition, and it must
 * deliver its post-condition. A "code" is an array of NUM_PEGS colors, and a
 * color is a number from 0 to NUM_COLORS - 1.
 */
import { createInterface } from "node:readline";

const NUM_PEGS = 4;
const NUM_COLORS = 6;
const MAX_TURNS = 10;

/** Stands in for a peg that has been counted. No color is negative. */
const USED = -1;

const keyboard = createInterface({ input: process.stdin });
const typedLines = keyboard[Symbol.asyncIterator]();

async function main(): Promise<void> {
  const answer: number[] = [];
  const guess: number[] = [];
  const start = Date.now();

  fillBoard(answer);
  greeting();

  for (let turn = 1; turn <= MAX_TURNS; turn++) {
    await getUserGuess(guess);
    const perfect = numPerfectMatches(guess, answer);
    const imperfect = numWrongPlaceMatches(guess, answer);
    console.log(`You have ${perfect} perfect matches and ${imperfect} imperfect matches.`);
    if (perfect === NUM_PEGS) {
      printWinner(turn, Math.floor((Date.now() - start) / 1000));
      return;
    }
  }

  console.log("Sorry, you have exceeded the maximum number of turns. You lose.");
  process.stdout.write("Here is the winning board: ");
  printArray(answer, NUM_PEGS);
}

/**
 * Pre-condition:  board has at most NUM_PEGS items.
 * Post-condition: board is a random code. A color may occur more than once.
 */
function fillBoard(board: number[]): void {
  for (let slot = 0; slot < NUM_PEGS; slot++) {
    board[slot] = Math.floor(Math.random() * NUM_COLORS);
  }
}

/**
 * Pre-condition:  board has at most NUM_PEGS items, and the player types that
 *                 many colors on one line, with spaces between them.
 * Post-condition: board is the code that was typed. If the input has no more
 *                 lines, the program has ended.
 */
async function getUserGuess(board: number[]): Promise<void> {
  const line = await typedLines.next();
  if (line.done) {
    console.error(`A guess is ${NUM_PEGS} numbers.`);
    process.exit(1);
  }
  const words = line.value.trim().split(/\s+/);
  for (let slot = 0; slot < NUM_PEGS; slot++) {
    board[slot] = Number(words[slot]);
  }
}

/**
 * Pre-condition:  board and answer are codes.
 * Post-condition: Returns the number of slots in which both have the same
 *                 color. Neither code is changed.
 */
function numPerfectMatches(board: number[], answer: number[]): number {
  let matches = 0;
  for (let slot = 0; slot < NUM_PEGS; slot++) {
    if (board[slot] === answer[slot]) {
      matches++;
    }
  }
  return matches;
}

/**
 * Pre-condition:  source has at least length items.
 * Post-condition: The first length items of dest equal those of source, which
 *                 is not changed.
 */
function copyArray(dest: number[], source: number[], length: number): void {
  for (let i = 0; i < length; i++) {
    dest[i] = source[i];
  }
}

/**
 * Pre-condition:  board and answer are codes that may be overwritten.
 * Post-condition: Each slot in which they had the same color is USED in both.
 *                 The other slots are not changed.
 */
function markOutCorrect(board: number[], answer: number[]): void {
  for (let slot = 0; slot < NUM_PEGS; slot++) {
    if (board[slot] === answer[slot]) {
      board[slot] = USED;
      answer[slot] = USED;
    }
  }
}

/**
 * Pre-condition:  board and answer are codes.
 * Post-condition: Returns the number of right colors in wrong slots. A perfect
 *                 match is not counted, and no peg of either code is counted
 *                 twice. Neither code is changed.
 */
function numWrongPlaceMatches(board: number[], answer: number[]): number {
  const guessLeft: number[] = [];
  const answerLeft: number[] = [];
  let matches = 0;

  // Pegs are marked out in copies, since the next turn needs the whole answer.
  copyArray(guessLeft, board, NUM_PEGS);
  copyArray(answerLeft, answer, NUM_PEGS);
  markOutCorrect(guessLeft, answerLeft);

  for (let slot = 0; slot < NUM_PEGS; slot++) {
    for (let other = 0; other < NUM_PEGS; other++) {
      if (guessLeft[slot] !== USED && guessLeft[slot] === answerLeft[other]) {
        // Both pegs are used up, so that neither can match again.
        guessLeft[slot] = USED;
        answerLeft[other] = USED;
        matches++;
      }
    }
  }
  return matches;
}

/**
 * Pre-condition:  None.
 * Post-condition: The greeting is printed in the assignment's words, "ahs" too.
 */
function greeting(): void {
  console.log("Welcome to MasterMind!!!");
  console.log("At each turn, you will enter your guess for the playing board.");
  console.log(`A valid guess ahs ${NUM_PEGS} values in between 0 and ${NUM_COLORS - 1}.`);
  console.log("Each guess will have each number within the guess separated by a");
  console.log("space.");
  console.log("When you are ready, enter your first guess.");
  console.log("From that point on, you will be told how many perfect and");
  console.log("imperfect matches you have.");
  console.log(`After this message, you should guess again. You have ${MAX_TURNS} chances,`);
  console.log("good luck!");
}

/**
 * Pre-condition:  array has at least length items.
 * Post-condition: They are printed with spaces between them, and the line is
 *                 ended.
 */
function printArray(array: number[], length: number): void {
  console.log(array.slice(0, length).join(" "));
}

/**
 * Pre-condition:  numTurns is at least 1, and numSeconds is a whole number that
 *                 is not negative.
 * Post-condition: The winning line is printed, with the time as M:SS.
 */
function printWinner(numTurns: number, numSeconds: number): void {
  const minutes = Math.floor(numSeconds / 60);
  const seconds = String(numSeconds % 60).padStart(2, "0");
  console.log(`You have won the game in ${numTurns} turns and ${minutes}:${seconds}!!!`);
}

// While the keyboard is open, Node waits for more lines and does not end.
main().finally(() => keyboard.close());
