import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { notice } from "./state/page.ts";

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  return (props) => {
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    load().then(
      (component) => {
        loaded.value = component;
      },
      () => {
        notice.value = "Part of the page could not be loaded; check the connection and reload.";
      },
    );
    return null;
  };
}
