import { expect, test } from "vitest";
import { patched } from "./patch";

test("a patch replaces the values at its paths in a copy, and shares the rest", () => {
  const view = () => ({ players: [{ points: 2 }, { points: 3 }], hand: { ore: 1 }, vote: { yes: [0] } });
  const before = view();
  const after = patched(before, { "players.1.points": 4, hand: { wool: 2 }, vote: null });
  expect(after).toEqual({ players: [{ points: 2 }, { points: 4 }], hand: { wool: 2 }, vote: null });
  expect(after.players[0]).toBe(before.players[0]);
  expect(before).toEqual(view());
});
