// Keeps the guesses that are rated below a cutoff, which falls as better ones are found.

export let cutoff: f64 = 0;
export let winBonus: i32 = 0;
export let keptCount = 0;
let slack: f64 = 0;
let kept: usize = 0;

export function setFilter(firstCutoff: f64, margin: f64, bonus: i32, out: usize): void {
  cutoff = firstCutoff;
  slack = margin;
  winBonus = bonus;
  kept = out;
  keptCount = 0;
}

export function offer(column: i32, rating: f64): void {
  if (rating >= cutoff) return;
  store<f64>(kept + keptCount * 16, rating);
  store<f64>(kept + keptCount++ * 16, <f64>column, 8);
  cutoff = min(cutoff, rating + slack);
}

/** The cutoff for 16-bit ratings. */
export function laneCutoff(): i16 {
  return <i16>(cutoff < i16.MAX_VALUE ? <i32>cutoff : i16.MAX_VALUE);
}
