import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Code } from "../../game/code.ts";
import { optionsOf } from "../../game/rules.ts";
import { formatAddress } from "../../session/address.ts";
import { formatChallenge } from "../../session/challenge.ts";
import { describeBoard } from "../../session/describe.ts";
import { seatsOf } from "../../session/match.ts";
import { openSession } from "../../session/session.ts";
import { Board, boardStyle } from "../board/board.tsx";
import { Tray } from "../board/tray.tsx";
import { CopyButton } from "../controls.tsx";
import { Editor } from "../state/editor.ts";
import { sit } from "../state/game.ts";
import { type CodeRequest, environment, show } from "../state/page.ts";
import { freshSitting } from "../state/shelf.ts";
import { Heading } from "./parts.tsx";

/** Where a person is the codemaker: for a match, or for a link. */
export function SetterScreen({ rules, hard, match }: CodeRequest): JSX.Element {
  const made = useSignal<{ secret: Code; link: string }>();
  const accept = (secret: Code): void => {
    if (match) sit(freshSitting(openSession({ rules, secret, mode: "two-player", hard, match }, environment())));
    else {
      const challenge = formatChallenge(rules, secret, environment().random);
      made.value = {
        secret,
        link: new URL(`#${formatAddress({ challenge, ...optionsOf(rules), hard: hard || undefined })}`, location.href)
          .href,
      };
    }
  };
  const editor = useMemo(() => new Editor(rules, accept), []);
  const seats = match && seatsOf(match);
  // A link is shown only for as long as the row is the code that it was made from.
  const link = `${made.value?.secret}` === `${editor.draft.value.pegs}` ? made.value?.link : undefined;
  return (
    <div class="screen setting" style={boardStyle(rules, 1)}>
      <Heading title={seats ? `${seats.maker}, set a code` : "Challenge a friend"} detail={describeBoard(rules)} />
      <Board rules={rules} rows={[]} length={1} active={{ editor, index: 0 }} />
      <Tray editor={editor} submitLabel={match ? "Hide the code" : "Make the link"} />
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
            <button type="button" onClick={() => show({ name: "game" })}>
              Back to your game
            </button>
          </div>
        </section>
      </div>
    </div>
  );
}
