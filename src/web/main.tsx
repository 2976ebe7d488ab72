import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/pegs.css";
import "./styles/board.css";
import "./styles/shield.css";
import "./styles/tray.css";
import "./styles/panels.css";
import "./styles/dialogs.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { warmUp } from "./coach/client.ts";
import { followAddress, openFirstGame } from "./state/start.ts";
import { applyTheme } from "./state/theme.ts";

applyTheme();
openFirstGame();
render(<App />, document.getElementById("app") ?? document.body);
addEventListener("hashchange", followAddress);

// Whatever is not needed to play waits until the board is up.
addEventListener("load", () => {
  setTimeout(warmUp);
  const { serviceWorker } = navigator as Partial<Navigator>;
  let release = serviceWorker?.controller;
  serviceWorker?.addEventListener("controllerchange", () => {
    // A new release has removed this page's other files, and the game is saved, so the page starts again on it.
    if (release) location.reload();
    release = serviceWorker.controller;
  });
  serviceWorker?.register("./sw.js").catch(() => {});
});
