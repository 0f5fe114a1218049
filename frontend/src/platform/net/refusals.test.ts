import { expect, test } from "vitest";
import { loadLanguage } from "../words";
import english from "../words/en.json";
import { wordRefusal } from "./refusals";

test("a code from a newer server still gets a sentence", async () => {
  await loadLanguage("en");
  expect(wordRefusal("not_invented_yet")).toBe(english.refusal.other);
});
