import { expect, test } from "vitest";
import floods from "../../features/modules/floods/en.json";
import lighthouse from "../../features/modules/lighthouse/en.json";
import sea from "../../features/modules/sea/en.json";
import vows from "../../features/modules/vows/en.json";
import replays from "../../features/replays/en.json";
import base from "../../platform/words/en.json";

const ofModules = { ...sea.refusal, ...floods.refusal, ...lighthouse.refusal, ...vows.refusal };
const refusals = { ...base.refusal, ...ofModules };

test("no reason for an illegal move in a file speaks to the reader", () => {
  const codes = Object.keys(refusals);
  const ofTheRules = [
    ...codes.slice(codes.indexOf("game_over"), codes.indexOf("impossible_chance")),
    ...Object.keys(ofModules),
  ];
  const words: Record<string, string> = { ...refusals, ...replays.replay.fault };
  expect(ofTheRules).toContain("not_your_turn");
  expect(ofTheRules.filter((code) => /\byour?\b/i.test(words[code] ?? ""))).toEqual([]);
});
