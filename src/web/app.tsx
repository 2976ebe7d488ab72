import type { JSX } from "preact";
import { PRESET_NAMES } from "../game/presets.ts";
import type { Query } from "../session/index.ts";
import { Busy, Icon } from "./controls.tsx";
import { lazy } from "./lazy.tsx";
import { PresetButton } from "./preset-button.tsx";
import { GameScreen } from "./screens/game.tsx";
import { todaysDaily } from "./state/daily.ts";
import { dialog, notice, pastGame, spoken, toggleTheme } from "./state/page.ts";
import { act, open, screen, waitingFor } from "./state/session.ts";

const PastGame = lazy(async () => (await import("./screens/finished.tsx")).PastGame);
const Helper = lazy(async () => (await import("./screens/helper.tsx")).HelperScreen);
const Setter = lazy(async () => (await import("./screens/setter.tsx")).SetterScreen);
const Explorer = lazy(async () => (await import("./dialogs/explorer.tsx")).ExplorerDialog);
const Games = lazy(async () => (await import("./dialogs/games.tsx")).GamesDialog);
const HowTo = lazy(async () => (await import("./dialogs/how-to.tsx")).HowToDialog);
const Lessons = lazy(async () => (await import("./dialogs/lessons.tsx")).LessonsDialog);
const Statistics = lazy(async () => (await import("./dialogs/statistics.tsx")).StatisticsDialog);

export function App(): JSX.Element {
  const shown = screen.value;
  return (
    <div class="app">
      <Header />
      <main>
        <Notices />
        {shown === "game" && <GameScreen />}
        {shown === "helper" && <Helper />}
        {shown === "setter" && <Setter />}
        {pastGame.value && <PastGame session={pastGame.value} />}
        <p class="unseen" role="status">
          {spoken}
        </p>
      </main>
      {dialog.value === "explorer" && <Explorer />}
      {dialog.value === "games" && <Games />}
      {dialog.value === "how-to" && <HowTo />}
      {dialog.value === "lessons" && <Lessons />}
      {dialog.value === "statistics" && <Statistics />}
    </div>
  );
}

function Header(): JSX.Element {
  const daily = todaysDaily().finished;
  const opener = (name: typeof dialog.value) => (): void => {
    dialog.value = name;
  };
  return (
    <header class="masthead">
      <h1>Mastermind</h1>
      <nav class="presets" aria-label="Start a game">
        {PRESET_NAMES.map((preset) => (
          <PresetButton key={preset} preset={preset} />
        ))}
      </nav>
      <nav class="tools" aria-label="Menu">
        <button type="button" class={daily ? "daily done" : "daily"} onClick={() => open(todaysDaily().open)}>
          <Icon name={daily ? "dailyDone" : "daily"} />
          <strong>Daily</strong> <span>{daily ? "done today" : "not yet done"}</span>
        </button>
        <button type="button" onClick={opener("games")}>
          <Icon name="games" />
          <span>More games</span>
        </button>
        <button type="button" onClick={opener("how-to")}>
          <Icon name="help" />
          <span>How to play</span>
        </button>
        <button type="button" onClick={opener("statistics")}>
          <Icon name="chart" />
          <span>Statistics</span>
        </button>
        <button type="button" onClick={toggleTheme}>
          <Icon name="theme" />
          <span>Switch theme</span>
        </button>
      </nav>
    </header>
  );
}

/** The work that is shown at the top of the page, since it has no panel of its own. */
const WAITS: Partial<Record<Query["type"], string>> = {
  adversary: "The codemaker is thinking",
  puzzle: "Making a puzzle",
};

function Notices(): JSX.Element {
  const wait = waitingFor.value && WAITS[waitingFor.value];
  const dismiss = (): void => {
    notice.value = "";
  };
  return (
    <div class="notices">
      {notice.value && (
        <div class="notice">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls, so a keyboard must reach it. */}
          <p role="alert" tabIndex={0}>
            {notice.value}
          </p>
          <button type="button" class="bare" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
      {wait && <Busy key={wait} label={wait} onCancel={() => act({ type: "cancel" })} />}
    </div>
  );
}
