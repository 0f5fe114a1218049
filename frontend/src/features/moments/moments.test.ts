import { beforeAll, expect, test } from "vitest";
import type { GameView, TableEvent } from "../../platform/net";
import { addWords } from "../../platform/words";
import words from "./later.en.json";
import { momentOf } from "./moments";

const seats = ["Ana", "Bogdan", "Cora"].map((name) => ({ name, colour: "poppy" }));
const turn = { step: "discard", waiting: [{ seat: 1, count: 4 }] };
const seenBy = (event: TableEvent) =>
  [0, 1, 2, null].map((seat) => momentOf(event, { seat, seats, turn } as unknown as GameView));
const textsOf = (event: TableEvent) => seenBy(event).map((moment) => moment?.text);

beforeAll(() => addWords("moments", async () => [words]));

test("an award is told to its taker, its loser and the rest, and its loser hears other notes", () => {
  const taken: TableEvent = { type: "award_moved", award: "largest_army", seat: 0, previous: 1 };
  const theirs = "Ana takes it from Bogdan.";
  expect(textsOf(taken)).toEqual(["You take it from Bogdan!", "Ana takes it from you.", theirs, theirs]);
  const [taker, loser] = seenBy(taken);
  expect(loser?.sound).not.toEqual(taker?.sound);
});

test("an award that nobody had is lost by no spectator, and one that nobody gets is no moment", () => {
  const first: TableEvent = { type: "award_moved", award: "longest_road", seat: 0, previous: null };
  expect(textsOf(first)).toEqual(["It is yours!", ...Array(3).fill("It goes to Ana.")]);
  expect(textsOf({ ...first, seat: null, previous: 0 })).toEqual(Array(4).fill(undefined));
});

test("a seven is a moment for whom it costs cards, and for whoever only watches", () => {
  expect(textsOf({ type: "discards_due", seats: [1] })).toEqual([
    undefined,
    "It costs you 4 cards.",
    undefined,
    "Bogdan loses half a hand.",
  ]);
});

test("a monopoly names its whole haul, or that there was none", () => {
  const played: TableEvent = { type: "monopolised", seat: 0, resource: "wool", taken: [0, 2, 3] };
  expect(textsOf(played).slice(0, 2)).toEqual(["You sweep up 5 wool.", "Ana sweeps up 5 wool."]);
  expect(textsOf({ ...played, taken: [0, 0, 0] })[0]).toBe("But nobody had any wool.");
});
