// A text as lines, in plain characters and without its comments and Markdown.

import { LONGEST_LINE } from "../game/notation/text-input.ts";
import type { Place, Refusal } from "../game/refusals.ts";
import type { Count } from "./keys.ts";

export interface Line {
  readonly text: string;
  readonly place: Place & { readonly number: number };
  readonly isAfterBlank?: boolean;
  /** It is either a comment or a row that is numbered with "#". Only the other lines can tell. */
  readonly hasRowSign?: boolean;
  /** These come from a table: it stands above the header, the order of its counts, its game, and why its feedback cannot be trusted. */
  readonly isTitle?: boolean;
  readonly order?: readonly Count[] | undefined;
  readonly game?: string | undefined;
  readonly doubt?: Refusal | undefined;
}

/** A terminal's colors go. Zeros are what is left of UTF-16 that has no byte order mark. */
export function inPlainCharacters(text: string): string {
  return text
    .replace(/\p{Cc}\[[\d;]*m/gu, "")
    .replace(/[①-⑳]/g, "($&) ")
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`)
    .normalize("NFKC")
    .replace(/\uFEFF|\uFE0F|\u20E3|\u200B|\0/g, "")
    .replace(/[“”„«»「」]/g, '"')
    .replace(/[‘’。、【】]/g, (mark) => ({ "。": ". ", "、": ",", "【": "[", "】": "]" })[mark] ?? "'");
}

const BLANK =
  /^[\s,;"]*$|^sep=.?$|^```\w*$|^(?=.*\|.*\||.*:-)(?=.*-)[-\s|:]+$|^(?=.*[-=─━═]{3})(?=.*[|=:_─━═]|-{5}|^\+-{2,}\+-)[-\s|:+=_\u2500-\u257F]+$/;

export function linesOf(texts: readonly string[]): Line[] {
  return texts.flatMap((whole, index) => {
    const text = withoutComment(whole.replaceAll(/[│┃║]/g, "|"));
    if (text.length <= LONGEST_LINE && BLANK.test(text)) return [];
    return {
      text: text.replaceAll(/\*\*(?=[\p{L}\p{N}])|(?<=[\p{L}\p{N}:.])\*\*|`/gu, ""),
      place: { kind: "line", number: index + 1 } as const,
      isAfterBlank: texts[index - 1]?.trim() === "",
      hasRowSign: ROW_SIGN.test(whole.slice(0, LONGEST_START)),
    };
  });
}

/** No more of a line than this is needed to see how it starts. */
const LONGEST_START = 120;
/** "Clue #1", or "#" as the name of a header's column. */
const LABEL_SIGN = /^[-*•\s|"]*(?:\p{L}+ ?#\s?\d|#"?(?=\s*[,;\t|].*\p{L}))/u;
/** "#1", before something that is no plain prose. */
const ROW_SIGN =
  /^[-*•\s|"]*#(?:(?:[1-9]\d{0,2}|0)[.):,;\s]|\s\d{1,3}[.):])(?=.*(?:[\d\p{So}]|\p{Lu}{2}|black|white|red|blue|green|correct|right|wrong))/u;

/** A "#" starts no comment where it may number a row, heads a column of row numbers, or is a spreadsheet's error. */
function withoutComment(line: string): string {
  if (/(^|[,;\t])"?#(N\/A|(VALUE|REF|DIV\/0|NUM|NULL)!|NAME\?)/.test(line)) return line.trimEnd();
  const start = line.slice(0, LONGEST_START);
  const kept = (LABEL_SIGN.exec(start) ?? ROW_SIGN.exec(start))?.[0] ?? "";
  const rest = line.slice(kept.length);
  const hash = rest.search(kept ? /#(?!\d+[.:)])/ : /#/);
  return (hash < 0 ? line : kept + rest.slice(0, hash).replace(/^ *"$/, "")).trimEnd();
}
