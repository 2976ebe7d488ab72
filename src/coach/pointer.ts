// Where to look, without the answer.

import { at } from "../game/lists.ts";
import { when } from "./reasoning/clauses/clause.ts";
import type { Inference } from "./reasoning/inference.ts";
import { rowsIn } from "./reasoning/inference.ts";
import type { CoachRemark } from "./remarks.ts";

/** For a chain whose inferences are grouped into steps: what to try first, and the other rows that it goes on to. */
export function pointerTo(groups: readonly (readonly Inference[])[]): CoachRemark[] {
  const first = at(groups, 0);
  const rows = rowsIn(first);
  const later = rowsIn(groups.flat()).filter((row) => !rows.includes(row));
  return [nudge(at(first, 0), rows), ...when<CoachRemark>(groups.length > 1, { kind: "go-on", rows: later })];
}

function nudge({ rule, reason }: Inference, rows: readonly number[]): CoachRemark {
  if (reason.type === "suppose") return { kind: "suppose-and-follow", fact: reason.supposed, rows };
  if (reason.type === "places") return { kind: "where-can-go", color: reason.color };
  if (reason.type === "slot") return { kind: "what-can-hold", slot: reason.slot };
  if (reason.type === "cases") return { kind: "try-cases" };
  if (!("equation" in reason)) return { kind: "look-at", rows, keys: "all", question: reason.type };
  const { form, keys, total } = reason.equation;
  if (rule === "together") return { kind: "add-up", rows };
  if (form === "difference") return { kind: "compare", rows, keys };
  if (form === "code") return { kind: "count-colors" };
  if (form === "remainder") return { kind: "look-at", rows, keys, question: "missing" };
  const isAsked = rule === "count" || rule === "used-up" || rule === "needed" || rule === "repeats";
  return { kind: "look-at", rows, keys, question: isAsked ? rule : total === 0 ? "none-earned" : "all-earned" };
}
