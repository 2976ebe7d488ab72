import { answerQuery, Runner } from "../../src/library/session.ts";
import { draftOf, memoryStore } from "../../src/session/index.ts";

/** One store and one clock, which any number of tabs share. */
export function browser(store = memoryStore()) {
  const clock = { now: new Date(2026, 2, 1, 12).getTime() };
  let opened = 0;
  const open = (options = {}) => {
    const events = [];
    const runner = new Runner({
      seed: `tab ${opened++}`,
      now: () => new Date(++clock.now),
      coach: answerQuery,
      store,
      onEvent: (event) => events.push(event),
      ...options,
    });
    const tab = {
      runner,
      /** Takes the actions in turn, where text is a guess, and returns what the player was told. */
      async act(...actions) {
        events.length = 0;
        for (const action of actions)
          await runner.dispatch(typeof action === "string" ? { type: "submit", code: action } : action);
        return events.map(({ text }) => text).join("\n");
      },
      win: () => tab.act({ type: "submit", code: runner.state.game.session.game.secret }),
      lose: () => tab.act(...Array(runner.state.game.session.game.rules.turns).fill(miss(runner.state.game))),
      game: () => runner.state.game,
      rows: () => (runner.state.helper?.position ?? runner.state.game.session.game).rows,
      draft: () =>
        draftOf(runner.state)
          .pegs.map((color) => color ?? "_")
          .join(""),
    };
    return tab;
  };
  const wait = (seconds) => {
    clock.now += seconds * 1000;
  };
  return { store, wait, open };
}

export function miss({ session: { game } }, shift = 1) {
  return { type: "submit", code: game.secret.map((color) => (color + shift) % game.rules.colors) };
}

export const start = (choices = {}) => ({ type: "start", choices });
export const pick = (...colors) => colors.map((color) => ({ type: "pickColor", color }));
