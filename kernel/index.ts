// The vector kernel. src/solver/kernel/routines.ts documents these routines, and plain.ts there is their twin.
export { setBoard } from "./board";
export { bestMember, tallySet } from "./pairs";
export { fillTable, loadPanel } from "./panel";
export { countParts, keptByParts, mostLosingParts } from "./parts";
export { rateByHinges, rateByLargest, rateByWeights, setFilter } from "./rate";

/** The first address that the caller may use. */
export function heapStart(): usize {
  return __heap_base;
}
