import { describe, expect, test } from "vitest";
import { loadLanguage, t } from "../../platform/words";
import { phrasesOf } from "./all";

const PLURAL = /_(one|few|other)$/;
const sources = import.meta.glob<string>(["../../**/*.{ts,tsx}", "!../../**/*.test.*"], {
  eager: true,
  query: "?raw",
  import: "default",
});

const english = new Map(phrasesOf("en"));
const romanian = new Map(phrasesOf("ro"));
const stems = (words: Map<string, string>) =>
  new Set([...words.keys()].map((key) => key.replace(PLURAL, "")));
const blanks = (text = "") =>
  [...new Set(text.match(/(?<=\{\{)\w+/g))].filter((name) => name !== "count").sort();

test("no folder has a phrase under a key that is taken", () => {
  const keys = phrasesOf("en").map(([key]) => key);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("both languages have the same phrases", () => {
  expect(stems(romanian)).toEqual(stems(english));
});

test("both languages fill in the same blanks", () => {
  const different = [...romanian].filter(
    ([key, text]) => `${blanks(text)}` !== `${blanks(english.get(key.replace(/_few$/, "_other")))}`,
  );
  expect(different).toEqual([]);
});

test("every phrase that the code names exists", () => {
  const known = stems(english);
  const named = Object.values(sources).flatMap((source) => source.match(/(?<=\bt\(")[\w.]+(?=")/g) ?? []);
  expect(named.filter((key) => !known.has(key))).toEqual([]);
});

describe("plurals", () => {
  test.each([
    ["en", english, ["one", "other"]],
    ["ro", romanian, ["one", "few", "other"]],
  ])("%s has every form", (_, words, forms) => {
    const counted = [...english.keys(), ...romanian.keys()].filter((key) => PLURAL.test(key));
    const needed = counted.flatMap((key) => forms.map((form) => key.replace(PLURAL, `_${form}`)));
    expect(needed.filter((key) => !words.has(key))).toEqual([]);
  });
});

test("Romanian has commas below, not cedillas", () => {
  expect([...romanian].filter(([, text]) => /[şţŞŢ]/.test(text))).toEqual([]);
});

test("a name is never read as a phrase", async () => {
  await loadLanguage("en");
  expect(t("common.tableOf", { name: "$t(common.close) {{name}} <b>" })).toBe(
    "$t(common.close) {{name}} <b>’s table",
  );
});
