import { loadWords } from "../words/index.ts";
import "./styles/theme.css";
import { webPool } from "../async/web-pool.ts";
import { guardDoubleTaps } from "./board/double-tap.ts";
import { watchDaily } from "./state/daily.ts";
import { startNavigation } from "./state/navigation.ts";
import { applyTheme } from "./state/page.ts";
import { runner, warmUpMoves, watchTab } from "./state/session.ts";
import "./styles/layout.css";
import "./styles/pegs.css";
import "./styles/board.css";
import "./styles/shield.css";
import "./styles/by-slot.css";
import "./styles/tray.css";
import "./styles/panels.css";
import "./styles/landscape.css";
import "./styles/desktop.css";
import { render } from "preact";
import { App } from "./app.tsx";

applyTheme();
const loaded = new Promise((resolve) => addEventListener("load", resolve));

// Not a top-level await: the words import from this script's bundle, and so would wait for it.
void loadWords(["refusals", "play"]).then(async () => {
  void startNavigation();
  watchTab();
  guardDoubleTaps();
  render(<App />, document.getElementById("app") ?? document.body);
  // Whatever is not needed to play waits until the board is up.
  await loaded;
  setTimeout(() => {
    webPool.warmUp();
    warmUpMoves();
    watchDaily();
    void runner.dispatch({ type: "tidy" });
  });
  keepOffline();
});

function keepOffline(): void {
  const { serviceWorker } = navigator as Partial<Navigator>;
  let release = serviceWorker?.controller;
  serviceWorker?.addEventListener("controllerchange", () => {
    // A new release has removed this page's other files, and the game is saved, so the page starts again on it.
    if (release) location.reload();
    release = serviceWorker.controller;
  });
  serviceWorker?.register("./sw.js").catch(() => {});
}
