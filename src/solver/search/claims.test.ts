import { expect, test } from "vitest";
import { CLAIMS_BYTES, Claims, claimOn } from "./claims.ts";

/** The order in which a thread works on items with these keys. It does `meanwhile` during each. */
function orderOf(claims, keys, meanwhile = () => false) {
  const order = [];
  claims.share(
    keys.length,
    (item) => keys[item],
    (item) => order.push(item) && meanwhile(item) === true,
  );
  return order;
}

function twoThreads() {
  const buffer = new SharedArrayBuffer(CLAIMS_BYTES);
  return [new Claims(buffer), new Claims(buffer)];
}

test("what another thread is at work on comes last, and only for so long", () => {
  const [one, other] = twoThreads();
  const seen = [];
  orderOf(one, [7, 8, 0], () => seen.push(orderOf(other, [7, 8, 0])));
  expect(seen).toEqual([
    [1, 2, 0],
    [0, 2, 1],
    [0, 1, 2],
  ]);
});

test("work that ends early leaves no claim behind", () => {
  const [one, other] = twoThreads();
  expect(orderOf(one, [7, 8, 9], (item) => item === 1)).toEqual([0, 1]);
  expect(orderOf(other, [7, 8, 9])).toEqual([0, 1, 2]);
});

test("keys that clash in a slot defer nothing, and free no claim but their own", () => {
  const [one, other] = twoThreads();
  const seen = [];
  orderOf(one, [7], () => seen.push(orderOf(other, [7 + CLAIMS_BYTES, 8]), orderOf(other, [7, 8])));
  expect(seen).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test("a thread that is alone keeps the order, and a small set is never claimed", () => {
  const alone = new Claims();
  const seen = [];
  orderOf(alone, [7], () => seen.push(orderOf(alone, [7, 8])));
  expect([seen, claimOn(3, 7), claimOn(300, 7)]).toEqual([[[0, 1]], 0, 7]);
});
