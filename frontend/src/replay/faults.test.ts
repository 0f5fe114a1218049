import { expect, test } from "vitest";
import base from "../locales/en/refusal.json";
import replay from "../locales/en/replay.json";
import floods from "../modules/floods/en.json";
import lighthouse from "../modules/lighthouse/en.json";
import sea from "../modules/sea/en.json";
import vows from "../modules/vows/en.json";

const ofModules = { ...sea.refusal, ...floods.refusal, ...lighthouse.refusal, ...vows.refusal };
const refusals = { ...base, ...ofModules };

test("no reason for an illegal move in a file speaks to the reader", () => {
  const codes = Object.keys(refusals);
  const ofTheRules = [
    ...codes.slice(codes.indexOf("game_over"), codes.indexOf("impossible_chance")),
    ...Object.keys(ofModules),
  ];
  const words: Record<string, string> = { ...refusals, ...replay.fault };
  expect(ofTheRules).toContain("not_your_turn");
  expect(ofTheRules.filter((code) => /\byour?\b/i.test(words[code] ?? ""))).toEqual([]);
});
