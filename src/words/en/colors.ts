// How English names a color, which is as the rules know it.

import type { Color } from "../../game/code.ts";
import type { Message, PegsMention } from "../../game/message.ts";
import { colorLabel, nameOfColor } from "../../game/notation/code.ts";
import { areStandardNames, BLANK, KNOWN_NAMES } from "../../game/notation/colors.ts";
import type { Rules } from "../../game/rules.ts";
import { isBlank } from "../../game/variant.ts";

export function colorName(rules: Rules, color: Color): string {
  return nameOfColor(rules, color);
}

/** A color goes by the label that every board shows on it, unless the player has named the colors. */
export function mentionColor(rules: Rules, color: Color): PegsMention {
  const isName = !areStandardNames(rules.names) || isBlank(rules, color);
  return { pegs: [color], text: (isName ? colorName : colorLabel)(rules, color), isName };
}

/** "0s" and "Reds". A name of the player's own may be in any language, so it is never inflected: "Красный pegs". */
export function mentionColorInPlural(rules: Rules, color: Color): Message {
  const mention = mentionColor(rules, color);
  return [mention, !mention.isName || [...KNOWN_NAMES, BLANK.name].includes(mention.text) ? "s" : " pegs"];
}
