import { expect, test } from "vitest";
import type { BoardMap } from "../../board";
import { hotNeighbours, pipsByResource, placesOf, swappedBetween } from "./survey";

const map = (first: number, second: number): BoardMap => ({
  hexes: [
    { at: "0,0", terrain: "forest", token: 6 },
    { at: "1,0", terrain: "forest", token: first },
    { at: "2,0", terrain: "gold", token: second },
    { at: "0,1", terrain: "desert", token: null },
    { at: "1,1", terrain: "sea", token: null },
  ],
  harbours: [{ at: "0,0,W", trade: "any" }],
});

test("pips add up by resource, and gold counts apart", () => {
  expect(Object.fromEntries(pipsByResource(map(12, 8)))).toEqual({
    lumber: 6,
    brick: 0,
    wool: 0,
    grain: 0,
    ore: 0,
    gold: 5,
  });
});

test("a 6 and an 8 clash only side by side", () => {
  expect(hotNeighbours(map(12, 8))).toEqual([]);
  expect(hotNeighbours(map(8, 12))).toEqual(["0,0", "1,0"]);
});

test("the sea never swaps, and a desert has no token to swap", () => {
  expect(placesOf(map(2, 3), "hex")).toEqual(["0,0", "1,0", "2,0", "0,1"]);
  expect(placesOf(map(2, 3), "token")).toEqual(["0,0", "1,0", "2,0"]);
  expect(placesOf(map(2, 3), "harbour")).toEqual(["0,0,W"]);
});

test("a swap is told from other changes", () => {
  expect(swappedBetween(map(2, 3), map(3, 2))).toEqual(["1,0", "2,0"]);
  expect(swappedBetween(map(2, 3), map(2, 3))).toEqual([]);
});
