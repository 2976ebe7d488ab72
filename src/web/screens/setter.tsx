import { seatsOf } from "../../session/index.ts";
import { words } from "../../words/index.ts";
import "../styles/dialogs.css";
import type { JSX } from "preact";
import { Board } from "../board/board.tsx";
import { Tray } from "../board/tray.tsx";
import { Card, useReveal } from "../controls.tsx";
import { ShareButton } from "../share-button.tsx";
import { open, view } from "../state/session.ts";
import { Heading, ScreenLayout } from "./parts.tsx";

/** Where a person is the codemaker: for a match, or for a link. */
export function SetterScreen(): JSX.Element | null {
  const { setter } = view.value;
  const result = useReveal<HTMLDivElement>(setter?.challenge);
  if (!setter) return null;
  const { rules, match, challenge } = setter;
  const seats = match && seatsOf(match);
  const link = challenge && new URL(`#${challenge}`, location.href).href;
  return (
    <ScreenLayout
      rules={rules}
      length={1}
      is={{ setting: true, crowded: true }}
      status={
        <Heading
          title={seats ? `${words.play.player(seats.maker)}, set a code` : "Challenge a friend"}
          detail={words.play.describeBoard(rules)}
        />
      }
      board={<Board rules={rules} rows={[]} length={1} active={0} />}
      side={
        <Card label="What to do">
          {match && seats ? (
            <p>
              {words.play.progressInWords(match)} {words.play.player(seats.breaker)}, look away! The codemaker scores a
              point for each row played, and one more if the code is not broken.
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
          <div class="buttons" ref={link ? result : null}>
            {link && (
              <ShareButton key={link} label={"share" in navigator ? "Share the link" : "Copy the link"} text={link} />
            )}
            <button type="button" onClick={() => open({ type: "back" })}>
              Back to your game
            </button>
          </div>
        </Card>
      }
      tray={<Tray rules={rules} entering="secrets" submitLabel={match ? "Hide the code" : "Make the link"} />}
    />
  );
}
