// Each thing that opens over the game has a history entry, so that Back closes it and does not leave the site.

import { computed } from "@preact/signals";
import { dialog, lesson, pastGame, reviewed } from "./page.ts";

/** From the bottom up. */
const LAYERS = [reviewed, pastGame, dialog, lesson];

const depth = computed(() => LAYERS.filter((layer) => layer.value !== null).length);

let isUnwinding = false;

export function depthOfEntry(): number {
  return history.state?.depth ?? 0;
}

/** The current entry is the game's own, and no step back is under way. */
export function isSettled(): boolean {
  return !isUnwinding && depthOfEntry() === 0;
}

/** Adds entries for what has opened, and goes back over those of what has closed. */
export function matchHistory(): void {
  if (isUnwinding) return;
  while (depthOfEntry() < depth.peek()) history.pushState({ ...history.state, depth: depthOfEntry() + 1 }, "");
  isUnwinding = depthOfEntry() > depth.peek();
  if (isUnwinding) history.go(depth.peek() - depthOfEntry());
}

export function watchLayers(): void {
  depth.subscribe(matchHistory);
}

/** Takes a step through the history if it only concerns the layers, and says whether it did. */
export function stepLayers(): boolean {
  const wasUnwinding = isUnwinding;
  isUnwinding = false;
  if (history.state === null) return false;
  if (wasUnwinding) return true;
  const closing = LAYERS.filter((layer) => layer.peek() !== null).slice(depthOfEntry());
  for (const layer of closing) layer.value = null;
  return closing.length > 0;
}
