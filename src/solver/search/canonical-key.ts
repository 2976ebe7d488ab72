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
    this.countPegs(codes);
    this.chooseSymmetry();
    return this.keyOfImage(codes);
  }

  private countPegs(codes: Int32Array): void {
    const { table } = this;
    const { bytes, variant } = this.list;
    const { pegs, colors } = variant.guesses;
    table.fill(0);
    for (let index = 0; index < codes.length; index++)
      for (let slot = 0; slot < pegs; slot++) table[slot * colors + bytes[codes[index] * pegs * 2 + slot]]++;
  }

  /** Sorts the slots by a hash of their counts, and then the colors by a hash of theirs in that order of slots. */
  private chooseSymmetry(): void {
    const { table, ofColor, ofSlot } = this;
    const { alikeSlots, alikeColors, guesses } = this.list.variant;
    const { pegs, colors } = guesses;
    ofColor.fill(0);
    ofSlot.fill(0);
    for (let place = 0; place < table.length; place++) ofColor[place % colors] += mix(table[place]);
    for (let place = 0; place < table.length; place++)
      ofSlot[(place / colors) | 0] += mix(table[place] + ofColor[place % colors]);
    const slots = sortingOf(ofSlot, alikeSlots);
    for (let place = 0; place < table.length; place++)
      ofColor[place % colors] += mix(table[place] * pegs + slots[(place / colors) | 0]);
    const names = sortingOf(ofColor, alikeColors);
    for (let slot = 0; slot < pegs; slot++) ofSlot[slot] = colors ** slots[slot];
    for (let place = 0; place < table.length; place++)
      table[place] = names[place % colors] * ofSlot[(place / colors) | 0];
  }

  private keyOfImage(codes: Int32Array): SetKey {
    const { table } = this;
    const { bytes, variant } = this.list;
    const { pegs, colors } = variant.guesses;
    const key = { key1: 0, key2: 0, key3: 0, size: codes.length };
    for (let index = 0; index < codes.length; index++) {
      let image = 0;
      for (let slot = 0; slot < pegs; slot++) image += table[slot * colors + bytes[codes[index] * pegs * 2 + slot]];
      // The complement keeps these keys apart from those of `rootCell`.
      const seed = mix(~image);
      key.key1 = (key.key1 + mix(seed + 1)) | 0;
      key.key2 = (key.key2 + mix(seed + 2)) | 0;
      key.key3 = (key.key3 + mix(seed + 3)) | 0;
    }
    return key;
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
