import { batch, computed, effect, signal } from "@preact/signals";
import type { Fact } from "../../coach/facts.ts";
import type { HintStep } from "../../coach/hint-steps.ts";
import { withHint } from "../../session/session.ts";
import { session } from "../state/game.ts";
import { messageOf, notice, spoken } from "../state/page.ts";
import { ask } from "./client.ts";

/** The hints taken since the last guess. */
export const steps = signal<readonly HintStep[]>([]);
export const asking = signal<AbortController | null>(null);

let told: { id: string; facts: readonly Fact[] } = { id: "", facts: [] };

// A guess or a new game makes every hint stale, shown or still on its way.
const position = computed(() => session.value.game);
effect(() => {
  position.value;
  asking.peek()?.abort();
  steps.value = [];
});

export async function takeHint(): Promise<void> {
  if (asking.peek() || steps.peek().at(-1)?.isLast) return;
  const { id, game, given, hard } = session.peek();
  const facts = told.id === id ? told.facts : [];
  const request = { rules: game.rules, given, rows: game.rows, hard, step: steps.peek().length, told: facts };
  const controller = new AbortController();
  asking.value = controller;
  try {
    const step = await ask((coach) => coach.hintStep(request), controller.signal);
    if (!step) return;
    told = { id, facts: [...facts, ...(step.facts ?? [])] };
    batch(() => {
      steps.value = [...steps.peek(), step];
      session.value = withHint(session.peek());
      spoken.value = step.text;
    });
  } catch (error) {
    notice.value = messageOf(error);
  } finally {
    asking.value = null;
  }
}
