// The rules and the best play, written as plainly as possible and with nothing from src/.

export function naiveScore(secret, guess) {
  const black = guess.filter((color, slot) => color === secret[slot]).length;
  let common = 0;
  for (const color of new Set(guess)) {
    common += Math.min(guess.filter((peg) => peg === color).length, secret.filter((peg) => peg === color).length);
  }
  return { black, white: common - black };
}

/** The feedback under a board's own rule. */
export function naiveFeedback({ feedback }, secret, guess) {
  const counts = naiveScore(secret, guess);
  if (feedback === "black") return { black: counts.black, white: null };
  if (feedback !== "slots") return counts;
  const spare = secret.filter((color, slot) => color !== guess[slot]);
  const mark = (color) => (spare.includes(color) && spare.splice(spare.indexOf(color), 1) ? "W" : ".");
  return { ...counts, marks: guess.map((color, slot) => (color === secret[slot] ? "B" : mark(color))).join("") };
}

function sequences(pegs, colors, keeps) {
  let codes = [[]];
  for (let slot = 0; slot < pegs; slot++)
    codes = codes.flatMap((code) => [...Array(colors).keys()].map((color) => [...code, color]).filter(keeps));
  return codes;
}

function keepsRules({ repeats, leadingZero = true }, code, colored = code) {
  return (repeats || new Set(colored).size === colored.length) && (leadingZero || code[0] !== 0);
}

export function naiveCodes(board) {
  return sequences(board.pegs, board.colors + (board.blankSecrets ? 1 : 0), (code) => keepsRules(board, code));
}

export function naiveGuesses(board) {
  const { pegs, colors, blankGuesses, blankSecrets, freeGuesses } = board;
  const colored = (code) => code.filter((color) => !blankGuesses || color < colors);
  const keeps = (code) => freeGuesses || keepsRules(board, code, colored(code));
  return sequences(pegs, colors + (blankGuesses || blankSecrets ? 1 : 0), keeps);
}

export function naiveFitting(board, clues) {
  return naiveCodes(board).filter((code) =>
    clues.every(({ guess, black, white, marks }) => {
      const feedback = naiveFeedback({ feedback: marks && "slots" }, code, guess);
      return feedback.black === black && (white === null || feedback.white === white) && feedback.marks === marks;
    }),
  );
}

export function naiveCells(secrets, guess, board = {}) {
  const cells = new Map();
  for (const secret of secrets) {
    const key = `${Object.values(naiveFeedback(board, secret, guess))}`;
    cells.set(key, [...(cells.get(key) ?? []), secret]);
  }
  return cells;
}

export const MISSED = 1e6;

/** Tries every guess everywhere, with no bound and no symmetry. A cost is the guesses, plus MISSED for each late win. */
export function bruteForce(board, consistent = false, cellsOf = naiveCells) {
  const all = naiveGuesses(board);
  const known = new Map();
  const costOf = (secrets, guess, turns = Number.POSITIVE_INFINITY, cells = cellsOf(secrets, guess, board)) => {
    let cost = secrets.length;
    for (const cell of cells.values()) {
      if (cell[0].every((color, slot) => color === guess[slot])) continue;
      cost += turns === 1 ? cell.length * MISSED + best(cell) : best(cell, turns - 1);
    }
    return cost;
  };
  const best = (secrets, turns = Number.POSITIVE_INFINITY) => {
    if (secrets.length === 1) return 1;
    const key = `${turns} ${secrets.join(" ")}`;
    if (!known.has(key)) {
      const costs = (consistent ? secrets : all).flatMap((guess) => {
        const cells = cellsOf(secrets, guess, board);
        return cells.size > 1 ? costOf(secrets, guess, turns, cells) : [];
      });
      known.set(key, Math.min(...costs));
    }
    return known.get(key);
  };
  return { best, costOf };
}

export function isTrueOf({ kind, color, slot, count }, code) {
  const copies = code.filter((peg) => peg === color).length;
  return {
    at: code[slot] === color,
    "not-at": code[slot] !== color,
    "at-least": copies >= count,
    "at-most": copies <= count,
  }[kind];
}

export function subsetsOf(items) {
  return items.reduce((subsets, item) => subsets.flatMap((subset) => [subset, [...subset, item]]), [[]]);
}
