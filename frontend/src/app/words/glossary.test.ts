import { beforeAll, expect, test } from "vitest";
import guide from "../../../../docs/ghid.md?raw";
import { wordCards } from "../../features/game/cards";
import { loadLanguage, t } from "../../platform/words";
import { phrasesOf } from "./all";
import glossary from "./glossary.md?raw";

const phrases = phrasesOf("ro").map(([key, text]) => ({ key: key.replace(/.*\./, ""), text }));
const texts = [...phrases.map(({ text }) => text), ...guide.split("\n")];

const banned = [...glossary.matchAll(/^\| .* \| .* \| (.+) \|$/gm)]
  .slice(2)
  .flatMap(([, variants = ""]) => variants.split(", "));

beforeAll(() => loadLanguage("ro"));

test("no phrase, and no line of the guide, has a variant that the glossary bans", () => {
  expect(banned).toEqual(expect.arrayContaining(["e tura ta", "confiscate", "argile"]));
  const variant = new RegExp(`(?<![\\p{L}{])(${banned.join("|")})(?!\\p{L})`, "iu");
  expect(texts.filter((text) => variant.test(text))).toEqual([]);
});

test("a name takes no gender", () => {
  expect(texts.filter((text) => /\blui \{\{/.test(text))).toEqual([]);
});

test("one of a thing is a word, except in a player's row of figures", () => {
  const withDigit = phrases.filter(
    ({ key, text }) => key.endsWith("_one") && /(?<!\+)\{\{count\}\} \p{L}/u.test(text),
  );
  expect(withDigit.map(({ key }) => key)).toEqual(["cards_one", "unplayed_one", "knights_one"]);
});

test("twenty of a thing takes „de”", () => {
  const bare = /\{\{count\}\} (?!de |dezv\.|mai )\p{L}/u;
  expect(phrases.filter(({ key, text }) => key.endsWith("_other") && bare.test(text))).toEqual([]);
});

test("cards are counted as they are spoken", () => {
  expect([0, 1, 2, 19, 20, 101].map((count) => t("common.cards", { count }))).toEqual([
    "0 cărți",
    "o carte",
    "2 cărți",
    "19 cărți",
    "20 de cărți",
    "101 cărți",
  ]);
  expect(wordCards({ lumber: 1, brick: 2, wool: 20 })).toBe(
    "o carte de lemn, 2 cărți de argilă și 20 de cărți de lână",
  );
});

test("a road's length follows the word", () => {
  expect([1, 7].map((count) => t("game.player.road", { count }))).toEqual(["drum de 1", "drum de 7"]);
});
