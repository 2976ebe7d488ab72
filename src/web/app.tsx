import type { JSX } from "preact";
import { PRESET_NAMES } from "../game/presets.ts";
import { words } from "../words/index.ts";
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
      <nav class="presets" aria-label={words.page.menu.presets}>
        {PRESET_NAMES.map((preset) => (
          <PresetButton key={preset} preset={preset} />
        ))}
      </nav>
      <nav class="tools" aria-label={words.page.menu.title}>
        <button type="button" class={daily ? "daily done" : "daily"} onClick={() => open(todaysDaily().open)}>
          <Icon name={daily ? "dailyDone" : "daily"} />
          <strong>{words.page.menu.daily}</strong>{" "}
          <span>{daily ? words.page.menu.dailyDone : words.page.menu.dailyOpen}</span>
        </button>
        <button type="button" onClick={opener("games")}>
          <Icon name="games" />
          <span>{words.page.menu.games}</span>
        </button>
        <button type="button" onClick={opener("how-to")}>
          <Icon name="help" />
          <span>{words.page.menu.howTo}</span>
        </button>
        <button type="button" onClick={opener("statistics")}>
          <Icon name="chart" />
          <span>{words.page.menu.statistics}</span>
        </button>
        <button type="button" onClick={toggleTheme}>
          <Icon name="theme" />
          <span>{words.page.menu.theme}</span>
        </button>
      </nav>
    </header>
  );
}

function Notices(): JSX.Element {
  // This work has no panel of its own.
  const wait =
    (waitingFor.value === "adversary" || waitingFor.value === "puzzle") && words.play.waits[waitingFor.value];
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
          <button type="button" class="bare" aria-label={words.page.notices.dismiss} onClick={dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
      {wait && <Busy key={wait} label={wait} onCancel={() => act({ type: "cancel" })} />}
    </div>
  );
}
