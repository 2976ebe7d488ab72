import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HELPER_KEY } from "../../browser-store/local-storage.ts";
import { outcome } from "../../game/game.ts";
import { capitalized, counted } from "../../game/phrases.ts";
import { LEVELS, PRESET_NAMES } from "../../game/presets.ts";
import { makeRules, optionsOf } from "../../game/rules.ts";
import type { Choices, Session } from "../../session/index.ts";
import { ruleOptionsOf, standingOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import { PresetButton } from "../preset-button.tsx";
import { openExplorer, openLessons, openPaste, prefersHard, saveSetting } from "../state/page.ts";
import { open, runner, screen, session, view } from "../state/session.ts";
import { Dialog } from "./dialog.tsx";
import { RulesForm } from "./rules-form.tsx";

const MATCH_LENGTHS = [2, 4, 8];

export function GamesDialog(): JSX.Element {
  const [hard, setHard] = useState(prefersHard);
  const toggleHard = (): void => {
    setHard(!hard);
    saveSetting("hard", { hard: !hard });
  };
  const options = session.value ? ruleOptionsOf(session.value) : {};
  const startGame = (choices: Choices): void => open({ type: "start", choices });
  const openHelper = (): void => open({ type: "openHelper", key: HELPER_KEY, choices: { hard: hard || undefined } });
  const solveRiddle = (): void => {
    openHelper();
    openPaste();
  };
  const rules = makeRules(options);
  const way = (title: string, detail: string, start: () => void): JSX.Element => (
    <button type="button" class="choice" onClick={start}>
      <strong>{title}</strong>
      <small>{detail}</small>
    </button>
  );
  return (
    <Dialog title="Choose a game">
      <div class="choices">
        {PRESET_NAMES.map((preset) => (
          <PresetButton key={preset} preset={preset} hard={hard} />
        ))}
        {way("Daily code", "One classic secret for everyone today", () => startGame({ daily: true, hard }))}
        {way("Help at a board", "Or think of a code, and I will guess it", openHelper)}
        {way("Solve a riddle", "Paste a lock riddle or a game's rows", solveRiddle)}
        {way("Learn to reason", "Short lessons, with endless exercises", openLessons)}
        {way("Strategy explorer", "The best reply to each feedback, beside yours", openExplorer)}
      </div>
      <label class="check">
        <input type="checkbox" checked={hard} onChange={toggleHard} />
        <span>
          Hard mode: each guess must fit all earlier rows. <small>It does not apply to puzzles.</small>
        </span>
      </label>
      <Unfinished />
      <h3>
        More ways to play <small>with {words.play.describeBoard(rules)}</small>
      </h3>
      <div class="choices">
        {way("Adversary", "A codemaker that never commits", () => startGame({ ...options, adversary: true, hard }))}
        {way("Challenge a friend", "Set a code and send a link", () =>
          open({ type: "setChallenge", choices: { ...options, hard } }),
        )}
      </div>
      <div class="spread">
        <strong>Puzzle</strong>
        <div class="buttons">
          {LEVELS.map((level) => (
            <button
              type="button"
              key={level}
              aria-label={`${capitalized(level)} puzzle`}
              onClick={() => startGame({ ...options, turns: undefined, puzzle: true, level })}
            >
              {capitalized(level)}
            </button>
          ))}
        </div>
      </div>
      <div class="spread">
        <strong>Two players</strong>
        <div class="buttons">
          {MATCH_LENGTHS.map((games) => (
            <button
              type="button"
              key={games}
              aria-label={`Two players, ${games} games`}
              onClick={() => startGame({ ...options, twoPlayer: true, games, hard })}
            >
              {games} games
            </button>
          ))}
        </div>
      </div>
      <h3>Custom game</h3>
      <RulesForm
        initial={rules}
        numbers={["pegs", "colors", "turns"]}
        submitLabel="Start"
        actionFor={(custom) => ({ type: "start", choices: { ...optionsOf(makeRules(custom)), hard } })}
      />
    </Dialog>
  );
}

function Unfinished(): JSX.Element | null {
  const [saved, setSaved] = useState(() => runner.unfinishedGames());
  /** The game whose Discard has been pressed once, and now asks to be sure. */
  const [confirming, setConfirming] = useState("");
  const current = view.value.game?.key;
  const games = saved.filter(({ key }) => key !== current || screen.value !== "game");
  if (games.length === 0) return null;
  const discard = async (key: string): Promise<void> => {
    if (confirming !== key) return setConfirming(key);
    await runner.dispatch({ type: "discard", key });
    setSaved(runner.unfinishedGames());
  };
  return (
    <details>
      <summary>Go on with {counted(games.length, "unfinished game")}</summary>
      <ol class="unfinished">
        {games.map(({ key, session: game }) => (
          <li key={key}>
            <button type="button" class="choice" id={`game-${key}`} onClick={() => open({ type: "resume", key })}>
              <strong>{words.play.nameOf(game)}</strong>
              <small>{progressOf(game)}</small>
            </button>
            {key !== current && (
              <button
                type="button"
                class={confirming === key ? "warn" : ""}
                aria-describedby={`game-${key}`}
                onClick={() => discard(key)}
              >
                {confirming === key ? "For good?" : "Discard"}
              </button>
            )}
          </li>
        ))}
      </ol>
    </details>
  );
}

function progressOf(game: Session): string {
  const next = outcome(game.game) !== "playing" && standingOf(game);
  if (next) return `${game.date}. ${words.play.progressInWords(next)}`;
  return `${game.date}, ${counted(game.game.rows.length, "row")} played${game.match ? `. ${words.play.progressInWords(game.match)}` : ""}`;
}
