import { expect, test } from "vitest";
import { vowsLeft } from "./deal";

test.each([
  ["abcdefg", "", "abcdefg"],
  ["abcdefg", "gab", "cdef"],
  ["abcdefg", "gabcde", "abcdefg"],
  ["abcdefg", "gabcdec", "abdefg"],
  ["ab", "b", "a"],
  ["ab", "ba", "ab"],
])("from the deck %s, after %j, %s is left", (deck, earlier, left) => {
  expect(vowsLeft([...deck], [...earlier])).toEqual([...left]);
});
