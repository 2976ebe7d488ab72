// The vector kernel. src/solver/kernel/routines.ts documents these routines, and plain.ts there is their twin.

export { fillMatrix, loadBatch } from "./batch";
export { setBoard, setRule } from "./board";
export { bestMerit, keepByMerit } from "./cell-count";
export { setFilter } from "./filter";
export { bestMeritByMultiset } from "./multiset-merit";
export { minimaxByMultiset } from "./multiset-minimax";
export { rateByMultiset } from "./multiset-piecewise";
export { setMultisets, takeSteps } from "./multisets";
export { bestMember, tallySet } from "./pairs";
export { rateByLargest, rateByWeights, ratePiecewise } from "./rate";

/** The first address that the caller may use. */
export function heapStart(): usize {
  return __heap_base;
}
