/** Orders a new choice of colors so that each one that stays keeps its place, and so its label, where it can. */
export function keepPlaces(before: readonly string[], chosen: readonly string[]): string[] {
  const added = chosen.filter((name) => !before.includes(name));
  const inPlace = before.flatMap((name) => (chosen.includes(name) ? name : (added.shift() ?? [])));
  return [...inPlace, ...added];
}
