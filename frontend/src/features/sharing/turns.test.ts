import { expect, test } from "vitest";
import { type Call, mustPass } from "./turns";

const turn = (player: number): Call => ({ player, why: "turn" });

test("a holder's cards are hidden when they are done, or when another is newly wanted", () => {
  expect(mustPass(0, [turn(0)], [])).toBe(true);
  expect(mustPass(0, [], [turn(1)])).toBe(true);
});

test("they stay while the holder is wanted, or has only asked to look", () => {
  expect(mustPass(0, [turn(0)], [{ player: 1, why: "offer" }, turn(0)])).toBe(false);
  expect(mustPass(0, [turn(1)], [turn(1)])).toBe(false);
});
