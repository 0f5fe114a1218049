import { expect, test } from "vitest";
import base from "../locales/en/refusal.json";
import replay from "../locales/en/replay.json";
import sea from "../modules/sea/en.json";

const refusals = { ...base, ...sea.refusal };

test("no reason for an illegal move in a file speaks to the reader", () => {
  const codes = Object.keys(refusals);
  const ofTheRules = [
    ...codes.slice(codes.indexOf("game_over"), codes.indexOf("impossible_chance")),
    ...Object.keys(sea.refusal),
  ];
  const words: Record<string, string> = { ...refusals, ...replay.fault };
  expect(ofTheRules).toContain("not_your_turn");
  expect(ofTheRules.filter((code) => /\byour?\b/i.test(words[code] ?? ""))).toEqual([]);
});
