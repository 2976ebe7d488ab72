import { type Signal, signal } from "@preact/signals";
import type { Code } from "../../game/code.ts";
import type { Rules } from "../../game/rules.ts";
import { type Draft, draftedCode, emptyDraft } from "../../session/draft.ts";
import { messageOf } from "./page.ts";

/** A row being put together, for a guess or for a secret. The board, the tray and the keyboard all work on one. */
export class Editor {
  readonly draft: Signal<Draft>;
  readonly refusal = signal("");
  /** What a tap on a peg or a color does in place of its usual job. */
  readonly tool = signal<"hold" | "notes" | null>(null);

  /** `accept` may throw, to refuse the code. */
  constructor(
    readonly rules: Rules,
    private readonly accept: (code: Code) => void | Promise<void>,
    draft = emptyDraft(rules.pegs),
  ) {
    this.draft = signal(draft);
  }

  edit(change: (draft: Draft) => Draft): void {
    this.draft.value = change(this.draft.value);
    this.refusal.value = "";
  }

  async submit(): Promise<void> {
    this.tool.value = null;
    try {
      await this.accept(draftedCode(this.rules, this.draft.value));
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
  }
}
