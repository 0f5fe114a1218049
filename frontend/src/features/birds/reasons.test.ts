import { expect, test } from "vitest";
import type { TableView } from "../../platform/net";
import { loadLanguage } from "../../platform/words";
import { BIRDS } from "../../ui/Avatar";
import english from "./later.en.json";
import romanian from "./later.ro.json";
import { refusalOf } from "./reasons";
import { fetchVoices } from "./voices";

test.each([
  ["en", english.birds],
  ["ro", romanian.birds],
] as const)("in %s every refusal has its reason, and no bird says a thing twice", async (language, words) => {
  await fetchVoices();
  await loadLanguage(language);
  const said: string[] = [];
  for (const name of BIRDS)
    for (const [ground, caption] of Object.entries(words.caption))
      for (let times = 0; times < 8; times++) {
        const view = { excuses: [{ offer: 1, seat: 0, ground, times }], seats: [{ name, bot: "easy" }] };
        const reason = refusalOf(view as unknown as TableView, 1, 0);
        if (reason?.spoken) said.push(reason.text);
        else expect([reason?.text, times > 0]).toEqual([caption, true]);
      }
  expect(said).toEqual(expect.arrayContaining(words.kiwi.too_dear));
  expect(new Set(said).size).toBe(said.length);
});
