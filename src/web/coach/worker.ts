import { seededExercise } from "../../coach/lessons/exercise.ts";
import { explain } from "../../coach/reasoning/explain.ts";
import { review, skillLostIn } from "../../coach/review.ts";
import { attempt, InputError } from "../../game/errors.ts";
import type { Message } from "../../game/message.ts";
import { answerQuery } from "../../session/answer.ts";

const coach = { answerQuery, exercise: seededExercise, explain, review, skillLostIn };

export type Coach = typeof coach;

export interface CoachCall<Name extends keyof Coach> {
  readonly name: Name;
  readonly args: Parameters<Coach[Name]>;
}

export type CoachReply<Name extends keyof Coach> =
  { readonly answer: ReturnType<Coach[Name]> } | { readonly refusal: Message };

// A worker takes one call at a time, so a reply needs no id. Any other error reaches the page as an error event.
addEventListener("message", ({ data: { name, args } }: MessageEvent<CoachCall<keyof Coach>>) => {
  const answer = attempt((): unknown => Reflect.apply(coach[name], undefined, args));
  postMessage(answer instanceof InputError ? { refusal: answer.parts } : { answer });
});
