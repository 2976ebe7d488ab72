import type { JSX } from "preact";
import { describeBoard, describeGame } from "../../session/describe.ts";
import type { Session } from "../../session/session.ts";
import { show } from "../state/page.ts";
import { FinishedGame } from "./finished.tsx";
import { Heading } from "./parts.tsx";

export function PastScreen({ session }: { session: Session }): JSX.Element {
  const status = (
    <Heading title={`${describeGame(session)}, ${session.date}`} detail={describeBoard(session.game.rules)} />
  );
  return <FinishedGame key={session} session={session} status={status} onLeave={() => show({ name: "game" })} />;
}
