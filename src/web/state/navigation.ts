// The address and the history. Each entry has a bookmark, so a reload or Back returns to its game and starts none.

import { batch, computed } from "@preact/signals";
import { HELPER_KEY, readLatest } from "../../browser-store/local-storage.ts";
import type { Bookmark, View } from "../../session/index.ts";
import { ruleOptionsOf } from "../../session/index.ts";
import { depthOfEntry, isSettled, matchHistory, stepLayers, watchLayers } from "./layers.ts";
import { saveSetting } from "./page.ts";
import { act, open, runner, session, view } from "./session.ts";

interface Entry {
  readonly bookmark: Bookmark;
  readonly screen: View["screen"];
  readonly helperKey?: string | undefined;
  /** This entry was added so that Back returns to the game, where it would leave the site. */
  readonly isAdded?: boolean;
}

export async function startNavigation(): Promise<void> {
  const link = location.hash.slice(1);
  const entry = currentEntry() ?? entryOfRelease1(link);
  const latest = readLatest();
  // There is a board to play on even while the link is being followed, or if it is bad.
  if (entry) act({ type: "reopen", bookmark: entry.bookmark });
  else act(latest ? { type: "resume", key: latest.key, otherwise: latest.rules } : { type: "start" });
  showEntry(entry, link);
  await runner.dispatch({ type: "refresh" });
  if (!view.value.game) act({ type: "start" });
  // Only these change an entry. A peg changes none of them, and so costs nothing here.
  const parts = [
    session,
    computed(() => view.value.screen),
    computed(() => view.value.helper?.key),
    computed(() => view.value.link),
    computed(() => view.value.game?.bookmark.setter),
  ];
  computed(() => parts.map((part) => part.value)).subscribe(writeEntry);
  watchLayers();
}

addEventListener("popstate", async () => {
  if (!stepLayers()) await followEntry();
  writeEntry();
  matchHistory();
});

async function followEntry(): Promise<void> {
  const link = location.hash.slice(1);
  const entry = currentEntry();
  batch(() => {
    open(entry ? { type: "reopen", bookmark: entry.bookmark } : { type: "back" });
    showEntry(entry, link);
  });
  await runner.dispatch({ type: "refresh" });
}

function showEntry(entry: Entry | undefined, link: string): void {
  if (link !== "" && link !== (entry?.bookmark.setter ?? entry?.bookmark)?.link) act({ type: "follow", link });
  else if (entry?.screen === "helper") act({ type: "openHelper", key: entry.helperKey ?? HELPER_KEY });
}

function currentEntry(): Entry | undefined {
  return history.state?.bookmark ? history.state : undefined;
}

/** A tab that release 1 had open reloads itself on an update, and kept its place in sessionStorage. */
function entryOfRelease1(link: string): Entry | undefined {
  try {
    const [key, wasHelping] = ["mastermind.current", "mastermind.helping"].map((name) => {
      const value = sessionStorage.getItem(name);
      sessionStorage.removeItem(name);
      return value;
    });
    return key ? { bookmark: { key, link, otherwise: {} }, screen: wasHelping ? "helper" : "game" } : undefined;
  } catch {
    return undefined;
  }
}

function wantedEntry(): Entry | undefined {
  const { game, screen, helper } = view.value;
  return game ? { bookmark: game.bookmark, screen, helperKey: helper?.key } : undefined;
}

function writeEntry(): void {
  const wanted = wantedEntry();
  const current = currentEntry();
  if (!wanted || !session.value) return;
  const { link } = view.value;
  const url = link ? `#${link}` : location.pathname + location.search;
  const isAdded = current?.isAdded === true && current.bookmark.key === wanted.bookmark.key;
  if (isSettled() && wanted.screen !== "game" && current?.screen === "game" && !isAdded)
    history.pushState({ ...wanted, isAdded: true }, "", url);
  else history.replaceState({ ...wanted, isAdded, depth: depthOfEntry() }, "", url);
  saveSetting("latest", { slot: wanted.bookmark.key, rules: ruleOptionsOf(session.value) });
}
