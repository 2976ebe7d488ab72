import type { JSX } from "preact";
import type { KnownFeedback } from "../../game/feedback/rule.ts";
import type { Rules } from "../../game/rules.ts";
import { feedbackRuleOf, hasBlank } from "../../game/variant.ts";
import { words } from "../../words/index.ts";
import { Keys, Peg } from "./pegs.tsx";

/** What each kind of key peg means. Given a row, it says how many of each that has. */
export function KeyLegend({ rules, row }: { rules: Rules; row?: KnownFeedback | undefined }): JSX.Element {
  const { hasWhites } = feedbackRuleOf(rules);
  const [black, white] = [row?.black ?? 0, row?.white ?? 0];
  const kinds = [
    { kind: "black", count: black, feedback: { black: 1, white: 0 } },
    ...(hasWhites ? ([{ kind: "white", count: white, feedback: { black: 0, white: 1 } }] as const) : []),
    {
      kind: hasWhites ? "none" : "other",
      count: rules.pegs - black - white,
      feedback: { black: 0, white: hasWhites ? 0 : null },
    },
  ] as const;
  return (
    <>
      {kinds.map(({ kind, count, feedback }) => (
        <p key={kind} class="legend">
          <Keys pegs={1} feedback={feedback} /> {row ? words.page.legend.counted(kind, count) : words.page.legend[kind]}
        </p>
      ))}
      {!row && hasBlank(rules) && (
        <p class="legend">
          <Peg rules={rules} color={rules.colors} /> {words.page.legend.blank}
        </p>
      )}
    </>
  );
}
