import { mix } from "../../game/random.ts";
import { type CodeList, lowestBit } from "../code-list.ts";
import type { SetKey } from "./transposition-table.ts";

/**
 * Keys that a set shares with most sets that differ from it only in the order of slots and the names of colors, and so
 * cost the same. A key hashes the set's image under one such symmetry, so it is sound whichever one is taken. Taking
 * the one that sorts slots and colors by how the set uses them is what makes like sets meet.
 */
export class CanonicalKeys {
  /** By slot and color: how many of the set's codes have that peg, and later what it adds to a code's image. */
  private readonly table: Int32Array;
  private readonly ofColor: Int32Array;
  private readonly ofSlot: Int32Array;

  constructor(private readonly list: CodeList) {
    const { pegs, colors } = list.variant.guesses;
    this.table = new Int32Array(pegs * colors);
    this.ofColor = new Int32Array(colors);
    this.ofSlot = new Int32Array(pegs);
  }

  keyOf(codes: Int32Array): SetKey {
    const { table, ofColor, ofSlot } = this;
    const { bytes, variant } = this.list;
    const { pegs, colors } = variant.guesses;
    const eachPeg = (visit: (slot: number, color: number, place: number) => void): void => {
      for (let slot = 0; slot < pegs; slot++)
        for (let color = 0; color < colors; color++) visit(slot, color, slot * colors + color);
    };
    for (const array of [table, ofColor, ofSlot]) array.fill(0);
    for (const code of codes)
      for (let slot = 0; slot < pegs; slot++) table[slot * colors + bytes[code * pegs * 2 + slot]]++;
    eachPeg((_, color, place) => (ofColor[color] += mix(table[place])));
    eachPeg((slot, color, place) => (ofSlot[slot] += mix(table[place] + ofColor[color])));
    const slots = sortingOf(ofSlot, variant.alikeSlots);
    eachPeg((slot, color, place) => (ofColor[color] += mix(table[place] * pegs + slots[slot])));
    const names = sortingOf(ofColor, variant.alikeColors);
    for (let slot = 0; slot < pegs; slot++) ofSlot[slot] = colors ** slots[slot];
    eachPeg((slot, color, place) => (table[place] = names[color] * ofSlot[slot]));
    let [key1, key2, key3] = [0, 0, 0];
    for (const code of codes) {
      let image = 0;
      for (let slot = 0; slot < pegs; slot++) image += table[slot * colors + bytes[code * pegs * 2 + slot]];
      // The complement keeps these keys apart from those of `rootCell`.
      const seed = mix(~image);
      key1 = (key1 + mix(seed + 1)) | 0;
      key2 = (key2 + mix(seed + 2)) | 0;
      key3 = (key3 + mix(seed + 3)) | 0;
    }
    return { key1, key2, key3, size: codes.length };
  }
}

/** Where each item goes when those that are alike are sorted by value, and the others stay. */
function sortingOf(values: Int32Array, alike: number): number[] {
  const moved: number[] = [];
  for (let item = 0; item < values.length; item++) {
    let places = alike;
    // Each item that comes before this one takes the lowest place that is left.
    for (let other = 0; other < values.length; other++)
      if (alike & (1 << other) && (values[other] < values[item] || (values[other] === values[item] && other < item)))
        places &= places - 1;
    moved.push(alike & (1 << item) ? lowestBit(places) : item);
  }
  return moved;
}
