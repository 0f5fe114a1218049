import { expect, test } from "vitest";
import refusals from "../locales/en/refusal.json";
import replay from "../locales/en/replay.json";

test("no reason for an illegal move in a file speaks to the reader", () => {
  const codes = Object.keys(refusals);
  const ofTheRules = codes.slice(codes.indexOf("game_over"), codes.indexOf("impossible_chance"));
  const words: Record<string, string> = { ...refusals, ...replay.fault };
  expect(ofTheRules).toContain("not_your_turn");
  expect(ofTheRules.filter((code) => /\byour?\b/i.test(words[code] ?? ""))).toEqual([]);
});
