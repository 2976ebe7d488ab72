// The rules and the best play, written as plainly as possible and with nothing from src/.

export function naiveScore(secret, guess) {
  const black = guess.filter((color, slot) => color === secret[slot]).length;
  let common = 0;
  for (const color of new Set(guess)) {
    common += Math.min(guess.filter((peg) => peg === color).length, secret.filter((peg) => peg === color).length);
  }
  return { black, white: common - black };
}

export function naiveCodes({ pegs, colors, repeats }) {
  let codes = [[]];
  for (let slot = 0; slot < pegs; slot++) {
    codes = codes.flatMap((code) =>
      [...Array(colors).keys()].filter((color) => repeats || !code.includes(color)).map((color) => [...code, color]),
    );
  }
  return codes;
}

export function naiveFitting(board, clues) {
  return naiveCodes(board).filter((code) =>
    clues.every(({ guess, black, white }) => {
      const feedback = naiveScore(code, guess);
      return feedback.black === black && (white === null || feedback.white === white);
    }),
  );
}

export function naiveCells(secrets, guess) {
  const cells = new Map();
  for (const secret of secrets) {
    const { black, white } = naiveScore(secret, guess);
    cells.set(`${black},${white}`, [...(cells.get(`${black},${white}`) ?? []), secret]);
  }
  return cells;
}

export const MISSED = 1e6;

/** Tries every guess everywhere, with no bound and no symmetry. A cost is the guesses, plus MISSED for each late win. */
export function bruteForce(board, consistent = false) {
  const all = naiveCodes(board);
  const known = new Map();
  const costOf = (secrets, guess, turns = Number.POSITIVE_INFINITY) => {
    let cost = secrets.length;
    for (const [feedback, cell] of naiveCells(secrets, guess)) {
      if (feedback === `${board.pegs},0`) continue;
      cost += turns === 1 ? cell.length * MISSED + best(cell) : best(cell, turns - 1);
    }
    return cost;
  };
  const best = (secrets, turns = Number.POSITIVE_INFINITY) => {
    if (secrets.length === 1) return 1;
    const key = `${turns} ${secrets.join(" ")}`;
    if (!known.has(key)) {
      const telling = (consistent ? secrets : all).filter((guess) => naiveCells(secrets, guess).size > 1);
      known.set(key, Math.min(...telling.map((guess) => costOf(secrets, guess, turns))));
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
