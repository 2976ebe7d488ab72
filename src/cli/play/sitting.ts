import { presets, type Rules } from "../../game/rules.ts";
import type { Choices } from "../../session/choices.ts";
import type { Session } from "../../session/session.ts";
import type { Keeper } from "../store/keeper.ts";
import { openLines } from "../terminal/lines.ts";
import type { Table } from "./table.ts";
import { plainView } from "./view.ts";

export interface PlayOptions extends Choices {
  readonly strict?: boolean;
  readonly board?: boolean;
  readonly save?: boolean;
}

/** Sets the table for a game like this one, runs `use`, and clears it again. */
export async function sitDown(
  like: Pick<Session, "mode" | "hard"> & { rules: Rules },
  options: PlayOptions,
  use: (table: Table) => Promise<void>,
): Promise<void> {
  const isClassic =
    JSON.stringify(like.rules) === JSON.stringify(presets.classic) && like.mode !== "adversary" && !like.hard;
  const drawn = options.board ?? (process.stdout.isTTY === true && !isClassic);
  const view = drawn ? (await import("./board-view.ts")).boardView : plainView;
  const lines = await openLines(drawn || like.mode === "two-player");
  const isKept = options.save !== false && options.secret === undefined;
  let keeper: Keeper | undefined;
  const loadKeeper = async (): Promise<Keeper | undefined> => {
    if (isKept) keeper ??= new (await import("../store/keeper.ts")).Keeper();
    return keeper;
  };
  try {
    await use({ lines, view, strict: options.strict ?? false, keeper: loadKeeper });
  } finally {
    lines.close();
  }
}
