import { expect, test } from "vitest";
import type { TableView } from "../../platform/net";
import words from "./later.en.json";
import { refusalOf } from "./reasons";
import { fetchVoices } from "./voices";

test("a bird uses each of its wordings once, and then gives the reason plainly", async () => {
  await fetchVoices();
  const said = [0, 1, 2, 3].map((times) => {
    const excuses = [{ offer: 1, seat: 0, ground: "too_dear", times }];
    return refusalOf({ excuses, seats: [{ name: "Kiwi", bot: "easy" }] } as unknown as TableView, 1, 0);
  });
  const { kiwi, plain } = words.birds;
  expect(said).toEqual([...kiwi.too_dear, ...plain.too_dear, ...plain.too_dear]);
});
