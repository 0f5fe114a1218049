import { beforeAll, expect, test } from "vitest";
import type { Seated } from "../../features/game/model";
import type { Schemas } from "../../platform/net";
import { addWords } from "../../platform/words";
import type { Decision, Review } from "./review";
import { wordDecision, wordLines, wordOpening, wordSwing } from "./wording";

const seats = [{ name: "Ana" }, { name: "Dan" }] as Seated[];
const decision = (parts: Partial<Decision>) => ({ cost: 0.1, reasons: [], price: [], ...parts }) as Decision;

beforeAll(() => addWords("review", async (language) => [(await import(`./later.${language}.json`)).default]));

test("all that a player built is told at once, and so is the win", () => {
  const causes: Schemas["Happening"][] = [
    { kind: "build", seat: 0, item: "city", count: 2 },
    { kind: "build", seat: 0, item: "settlement", count: 1 },
  ];
  expect(wordSwing({ move: 0, end: 1, round: 9, seat: 0, before: 0.4, after: 1, causes }, seats)).toBe(
    "In round 9, Ana built 2 cities and a settlement, to win the game.",
  );
});

test("a second reason for a corner goes on from the first", () => {
  const reasons: Decision["reasons"] = [
    { kind: "only", item: "ore", count: 4, against: 0 },
    { kind: "harbour", item: "any", count: 0, against: 0 },
  ];
  expect(wordDecision(decision({ reasons }), seats)).toEqual([
    "The better corner had your only ore.",
    "It also had a 3:1 harbour.",
  ]);
});

test("a city that was built is not said to be missed", () => {
  const reasons: Decision["reasons"] = [{ kind: "builds", item: "city", count: 1, against: 1 }];
  expect(wordDecision(decision({ reasons }), seats)).toEqual([
    "Your cards were enough for 2 cities, and not just 1.",
  ]);
});

test("luck of more than a whole win has no figure", () => {
  const review = { seats: [{ dice: 1.3, costliest: [] }] } as unknown as Review;
  expect(wordOpening(review, 0, seats)[0]).toMatch(/^You had a great deal of luck\D+$/);
});

test("the same piece in another place is not the same move", () => {
  const turn = (at: string): Decision["played"] => [{ do: "build_road", at }, { do: "end_turn" }];
  const isElsewhere = (at: string) =>
    wordLines(decision({ played: turn("0,0,W"), other: turn(at) }), seats).isElsewhere;
  expect(["0,0,W", "1,0,W"].map(isElsewhere)).toEqual([false, true]);
});
