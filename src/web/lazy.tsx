import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Area } from "../words/index.ts";
import { loadWords } from "../words/index.ts";
import { notice } from "./state/page.ts";

const LATER_WORDS: readonly Area[] = ["clues", "coach", "record"];

/** A component whose code and words are fetched when it is first shown, or before that by `preload`. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  areas = LATER_WORDS,
): FunctionComponent<Props> & { preload(): Promise<void> } {
  const loaded = signal<FunctionComponent<Props>>();
  const preload = async (): Promise<void> => {
    [loaded.value] = await Promise.all([load(), loadWords(areas)]);
  };
  const Lazy: FunctionComponent<Props> = (props) => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    preload().catch(() => {
      notice.value = "Part of the page could not be loaded; check the connection and reload.";
    });
    return null;
  };
  return Object.assign(Lazy, { preload });
}
