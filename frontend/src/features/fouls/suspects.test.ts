import { expect, test } from "vitest";
import type { Phrase, Spoken } from "../log/spoken";
import { suspectsOf } from "./suspects";

const says = (id: number, phrase: Phrase): Spoken => ({
  type: "phrase",
  who: { id, name: `${id}`, colour: "poppy" },
  phrase,
});

test("the partner is whoever spoke nearest, and a need is the other's card", () => {
  const line = says(2, "have_wool");
  const talk = [says(3, "have_grain"), says(2, "need_ore"), line, says(0, "ha_ha"), says(1, "deal")];
  expect(suspectsOf(line, talk, [1, 2, 3])).toEqual({
    named: [2, 1],
    cards: { 2: { wool: 1 }, 1: { ore: 1 } },
  });
});

test("with nobody else speaking, a partner is named only if there can be no other", () => {
  const line = says(2, "deal");
  expect(suspectsOf(line, [line], [1, 2, 3]).named).toEqual([2]);
  expect(suspectsOf(line, [], [1, 2]).named).toEqual([2, 1]);
});
