import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HELPER_KEY } from "../../browser-store/local-storage.ts";
import { LEVELS, PRESET_NAMES } from "../../game/presets.ts";
import { makeRules, optionsOf } from "../../game/rules.ts";
import type { Choices } from "../../session/index.ts";
import { ruleOptionsOf } from "../../session/index.ts";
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
  const way = ({ title, detail }: { title: string; detail: string }, start: () => void): JSX.Element => (
    <button type="button" class="choice" onClick={start}>
      <strong>{title}</strong>
      <small>{detail}</small>
    </button>
  );
  return (
    <Dialog title={words.panels.games.title}>
      <div class="choices">
        {PRESET_NAMES.map((preset) => (
          <PresetButton key={preset} preset={preset} hard={hard} />
        ))}
        {way(words.panels.games.daily, () => startGame({ daily: true, hard }))}
        {way(words.panels.games.helper, openHelper)}
        {way(words.panels.games.riddle, solveRiddle)}
        {way(words.panels.games.lessons, openLessons)}
        {way(words.panels.games.explorer, openExplorer)}
      </div>
      <label class="check">
        <input type="checkbox" checked={hard} onChange={toggleHard} />
        <span>
          {words.panels.games.hard} <small>{words.panels.games.hardAside}</small>
        </span>
      </label>
      <Unfinished />
      <h3>
        {words.panels.games.more} <small>{words.panels.games.withBoard(rules)}</small>
      </h3>
      <div class="choices">
        {way(words.panels.games.adversary, () => startGame({ ...options, adversary: true, hard }))}
        {way(words.panels.games.challenge, () => open({ type: "setChallenge", choices: { ...options, hard } }))}
      </div>
      <div class="spread">
        <strong>{words.panels.games.puzzle}</strong>
        <div class="buttons">
          {LEVELS.map((level) => (
            <button
              type="button"
              key={level}
              aria-label={words.panels.games.puzzleAt(level)}
              onClick={() => startGame({ ...options, turns: undefined, puzzle: true, level })}
            >
              {words.panels.games.levels[level]}
            </button>
          ))}
        </div>
      </div>
      <div class="spread">
        <strong>{words.panels.games.twoPlayers}</strong>
        <div class="buttons">
          {MATCH_LENGTHS.map((games) => (
            <button
              type="button"
              key={games}
              aria-label={words.panels.games.match(games)}
              onClick={() => startGame({ ...options, twoPlayer: true, games, hard })}
            >
              {words.panels.games.games(games)}
            </button>
          ))}
        </div>
      </div>
      <h3>{words.panels.games.custom}</h3>
      <RulesForm
        initial={rules}
        numbers={["pegs", "colors", "turns"]}
        submitLabel={words.panels.games.start}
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
      <summary>{words.panels.games.unfinished(games.length)}</summary>
      <ol class="unfinished">
        {games.map(({ key, session: game }) => (
          <li key={key}>
            <button type="button" class="choice" id={`game-${key}`} onClick={() => open({ type: "resume", key })}>
              <strong>{words.play.nameOf(game)}</strong>
              <small>{words.panels.games.progress(game)}</small>
            </button>
            {key !== current && (
              <button
                type="button"
                class={confirming === key ? "warn" : ""}
                aria-describedby={`game-${key}`}
                onClick={() => discard(key)}
              >
                {confirming === key ? words.panels.games.confirm : words.panels.games.discard}
              </button>
            )}
          </li>
        ))}
      </ol>
    </details>
  );
}
