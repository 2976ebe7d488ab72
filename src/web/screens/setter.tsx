import type { JSX } from "preact";
import { describeBoard } from "../../session/describe.ts";
import { seatsOf } from "../../session/match.ts";
import { Board, boardStyle } from "../board/board.tsx";
import { Tray } from "../board/tray.tsx";
import { CopyButton } from "../controls.tsx";
import { open, state } from "../state/session.ts";
import { Heading } from "./parts.tsx";

/** Where a person is the codemaker: for a match, or for a link. */
export function SetterScreen(): JSX.Element | null {
  const { setter } = state.value;
  if (!setter) return null;
  const { rules, match, challenge } = setter;
  const seats = match && seatsOf(match);
  const link = challenge && new URL(`#${challenge}`, location.href).href;
  return (
    <div class="screen setting" style={boardStyle(rules, 1)}>
      <Heading title={seats ? `${seats.maker}, set a code` : "Challenge a friend"} detail={describeBoard(rules)} />
      <Board rules={rules} rows={[]} length={1} active={0} />
      <Tray rules={rules} submitLabel={match ? "Hide the code" : "Make the link"} />
      <div class="side">
        <section class="card" aria-label="What to do">
          {match && seats ? (
            <p>
              Game {match.points.length + 1} of {match.games}. {seats.breaker}, look away! The codemaker scores a point
              for each row played, and one more if the code is not broken.
            </p>
          ) : (
            <p>
              Choose a code and send the link. The code in it is scrambled, which only prevents spoilers.
              {location.hostname === "127.0.0.1" &&
                " This board runs on your own computer, so your friend must be running it too."}
            </p>
          )}
          {link && (
            <label class="field">
              Link
              <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
            </label>
          )}
          <div class="buttons">
            {link && <CopyButton key={link} label="Copy the link" text={link} />}
            <button type="button" onClick={() => open({ type: "back" })}>
              Back to your game
            </button>
          </div>
        </section>
      </div>
    </div>
  );
}
