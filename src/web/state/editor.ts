import { type Signal, signal } from "@preact/signals";
import type { Code, Color } from "../../game/code.ts";
import type { Rules } from "../../game/rules.ts";
import { copyCode, type Draft, draftedCode, emptyDraft, nextSlot, placePeg } from "../../session/draft.ts";
import { messageOf, spoken } from "./page.ts";

/** A row being put together, for a guess or for a secret. The board, the tray and the keyboard all work on one. */
export class Editor {
  readonly draft: Signal<Draft>;
  readonly refusal = signal("");
  /** What a tap on a peg or a color does in place of its usual job. */
  readonly tool = signal<"hold" | "notes" | null>(null);

  private suggestion: Draft | undefined;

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

  /** Offers a whole row, unless the player has begun one. It gives way to the first color that they pick. */
  suggest(code: Code): void {
    if (this.draft.peek().pegs.some((peg) => peg !== null)) return;
    this.edit((draft) => copyCode(draft, code));
    this.suggestion = this.draft.peek();
  }

  /** Puts a color in the next slot, and says so. */
  place(color: Color): void {
    if (this.draft.peek() === this.suggestion) this.edit(() => emptyDraft(this.rules.pegs));
    const slot = nextSlot(this.draft.peek());
    this.edit((draft) => placePeg(draft, color));
    if (slot === null) this.refusal.value = "The row is full: pick a slot to change it, or erase a peg.";
    else spoken.value = `${this.rules.names[color]} in slot ${slot + 1}`;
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
