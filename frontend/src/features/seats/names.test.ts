import { expect, test } from "vitest";
import { namesake } from "./names";

const PEOPLE = ["Ștefan", "Ana Maria", "Ană", "Ana", "Strauß"].map((name) => ({ name }));

test.each([
  ["stefan", "Ștefan"],
  ["ŞTEFAN", "Ștefan"],
  [" ana \t maria\u200b", "Ana Maria"],
  ["Ana", "Ana"],
  ["Ște\u200dfan", "Ștefan"],
  ["STRAUSS", "Strauß"],
  ["Ana 2", undefined],
  ["", undefined],
])("%j is the name of %s", (typed, name) => {
  expect(namesake(PEOPLE, typed)?.name).toBe(name);
});
