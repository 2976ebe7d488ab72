import { black } from "../../game/feedback/black.ts";
import { counts } from "../../game/feedback/counts.ts";
import type { FeedbackRule } from "../../game/feedback/rule.ts";
import { slots } from "../../game/feedback/slots.ts";
import { KERNEL_JSON } from "./bytes.generated.ts";
import type { Engine, MultisetRoutines, Routines } from "./routines.ts";

/** The little that we use of a global which ECMAScript's own types lack. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (
    module: object,
    imports: object,
  ) => { exports: Routines & MultisetRoutines & { heapStart(): number; setRule(rule: number): void } };
};

const PAGE = 2 ** 16;
/** Room for the kernel's own matrices and scratch space. */
const OWN_PAGES = 8;

/** The rules that it can score, in the order of kernel/board.ts. Any other is left to the plain engine. */
const RULES = [counts, black, slots];

let compiled: object | "not yet" | "unsupported" = "not yet";

function compile(): object | "unsupported" {
  try {
    return new WebAssembly.Module(new Uint8Array(JSON.parse(KERNEL_JSON)));
  } catch {
    return "unsupported";
  }
}

/** The vector engine, or undefined where WebAssembly, its SIMD or its memory is missing, or it lacks the rule. */
export function simdEngine(
  bytes: number,
  rule: FeedbackRule,
  isDistinct: (guess: number) => boolean,
): Engine | undefined {
  if (compiled === "not yet") compiled = compile();
  if (compiled === "unsupported" || !RULES.includes(rule)) return undefined;
  const memory = reserve(bytes);
  if (!memory) return undefined;
  const routines = new WebAssembly.Instance(compiled, { env: { memory }, "multiset-piecewise": { isDistinct } })
    .exports;
  routines.setRule(RULES.indexOf(rule));
  return { routines, multisetRoutines: routines, buffer: memory.buffer, start: routines.heapStart() };
}

let onNoMemory = (): void => {};

/** Hears, once, that the plain engine has taken over for want of memory. */
export function whenEngineLacksMemory(listener: () => void): void {
  onNoMemory = listener;
}

/** V8 reserves gigabytes of addresses for a memory of any size, which `ulimit -v` may forbid. */
function reserve(bytes: number): { buffer: ArrayBuffer } | undefined {
  const pages = Math.ceil(bytes / PAGE) + OWN_PAGES;
  try {
    // With no maximum, a V8 that makes do with fewer addresses still takes all that it can get.
    return new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch {
    compiled = "unsupported";
    onNoMemory();
    return undefined;
  }
}
