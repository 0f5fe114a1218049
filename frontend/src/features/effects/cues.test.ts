import { expect, test } from "vitest";
import type { TableEvent } from "../../platform/net";
import { modules } from "../game/modules";
import sea from "../modules/sea";
import { cuesOf } from "./cues";

modules.value = [sea];

const ROLL: TableEvent[] = [
  { type: "rolled", seat: 0, dice: [3, 5] },
  { type: "produced", starting: false, payouts: [{ seat: 1, at: "0,0", resource: "ore", count: 2 }] },
  { type: "gold_struck", seat: 2, at: "3,0", count: 1 },
];

test("a roll tumbles the dice, lights its hexes and flies each card from its hex to its owner", () => {
  const flight = { face: "ore", from: { hex: "0,0" }, to: 1 };
  expect(cuesOf(ROLL, 1)).toEqual({
    dice: true,
    paying: ["0,0", "3,0"],
    flights: [flight, flight],
    sounds: ["dice", "gain"],
  });
});

test("only those who gain hear it", () => {
  expect(cuesOf(ROLL, 0).sounds).toEqual(["dice"]);
});

test("a card that the viewer may not see flies face down", () => {
  const events: TableEvent[] = [
    { type: "stolen", seat: 0, victim: 1, resource: null },
    { type: "card_bought", seat: 0, card: null, paid: {} },
  ];
  expect(cuesOf(events, 2).flights).toEqual([
    { face: "resource", from: 1, to: 0 },
    { face: "development", from: "bank", to: 0 },
  ]);
});

test("an undone trade sends the cards both ways", () => {
  const undone: TableEvent = {
    type: "undone",
    seat: 0,
    move: { do: "trade_bank", give: { wool: 1 }, get: { ore: 1 } },
    refund: { wool: 1, ore: -1 },
  };
  expect(cuesOf([undone], 0).flights).toEqual([
    { face: "wool", from: "bank", to: 0 },
    { face: "ore", from: 0, to: "bank" },
  ]);
});

test("an award goes from its holder to the next", () => {
  const moved: TableEvent = { type: "award_moved", award: "longest_road", seat: 0, previous: 2 };
  expect(cuesOf([moved], null).flights).toEqual([{ face: "longest_road", from: 2, to: 0 }]);
});

test("an offer sounds only for those it is made to", () => {
  const offered: TableEvent = {
    type: "offered",
    seat: 0,
    offer: 1,
    give: {},
    get: {},
    to: [1],
    counters: null,
    side_deal: false,
  };
  expect([0, 1, 2, null].map((me) => cuesOf([offered], me).sounds)).toEqual([[], ["offer"], [], []]);
});

test("an event that has a moment leaves the sound to it, and its cards still fly", () => {
  const moved: TableEvent = { type: "award_moved", award: "longest_road", seat: 0, previous: 2 };
  expect(cuesOf([moved], 0).sounds).toEqual(["award"]);
  expect(cuesOf([moved], 0, [moved])).toEqual({ ...cuesOf([moved], 0), sounds: [] });
});
