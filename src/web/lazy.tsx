import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { words } from "../words/index.ts";
import { loadPanelWords, notice } from "./state/page.ts";

/** A component whose code and words are fetched when it is first shown, or before that by `preload`. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  loadWords = loadPanelWords,
): FunctionComponent<Props> & { preload(): Promise<void> } {
  const loaded = signal<FunctionComponent<Props>>();
  const preload = async (): Promise<void> => {
    [loaded.value] = await Promise.all([load(), loadWords()]);
  };
  const Lazy: FunctionComponent<Props> = (props) => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    preload().catch(() => {
      notice.value = words.page.notices.notLoaded;
    });
    return null;
  };
  return Object.assign(Lazy, { preload });
}
