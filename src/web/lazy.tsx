import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { words } from "../words/index.ts";
import { loadPanelWords, notice } from "./state/page.ts";

/** A component whose code and words are fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  const fetchAll = async (): Promise<void> => {
    [loaded.value] = await Promise.all([load(), loadPanelWords()]);
  };
  return (props) => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    fetchAll().catch(() => {
      notice.value = words.page.notices.notLoaded;
    });
    return null;
  };
}
