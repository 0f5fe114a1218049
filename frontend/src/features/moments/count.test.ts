import { expect, test } from "vitest";
import type { FaceDown } from "../game/ClientModule";
import { countOut, type Ended, hiddenPoints, pointsAfter, type Step } from "./count";

function ended(winners: number[], ...seats: Record<string, number>[]): Ended {
  const worth = (source: string) => (source === "settlements" || source === "victory_cards" ? 1 : 2);
  const places = (seat: number, kind: string, length = 0) =>
    Array.from({ length }, (_, i) => `${seat} ${kind} ${i}`);
  return {
    winners,
    scores: seats.map((held) =>
      Object.entries(held).map(([source, count]) => ({ source, count, points: count * worth(source) })),
    ),
    pieces: seats.map((held, seat) => ({
      roads: [],
      ships: [],
      settlements: places(seat, "settlement", held.settlements),
      cities: places(seat, "city", held.cities),
    })),
  };
}

const deckOf = (seats: number[]): FaceDown => ({
  heading: "",
  back: "back-dev",
  face: "dev-victory",
  cards: seats.map((seat) => ({ seat, label: "" })),
});
const stepsOf = (game: Ended, ...secrets: FaceDown[]) => countOut(game, secrets, deckOf(hiddenPoints(game)));
const length = (steps: Step[]) => steps.reduce((sum, { ms }) => sum + ms, 0);
const scoresAfter = (game: Ended, steps: Step[]) =>
  game.scores.map((_, seat) =>
    pointsAfter(
      game,
      steps.flatMap(({ gain }) => gain ?? []),
      seat,
    ),
  );

const USUAL = { settlements: 3, cities: 2, largest_army: 1 };

test("five buildings and an award take 2.2 seconds, and a face-down point 1.2 more", () => {
  expect(length(stepsOf(ended([0], USUAL)))).toBe(2200);
  expect(length(stepsOf(ended([0], { ...USUAL, victory_cards: 1 })))).toBe(3400);
});

test("many buildings take no longer than five", () => {
  expect(length(stepsOf(ended([0], { settlements: 5, cities: 4, largest_army: 1 })))).toBeCloseTo(2200);
});

test("a rival's face-down points turn first, and none counts before it has turned", () => {
  const game = ended([0], { ...USUAL, victory_cards: 1 }, { cities: 3, victory_cards: 2 });
  const steps = stepsOf(game);
  const seen = steps.flatMap(({ turned }, i) =>
    turned === undefined ? [] : [[turned, ...scoresAfter(game, steps.slice(0, i + 1))]],
  );
  expect(seen).toEqual([
    [0, 9, 6],
    [1, 9, 6],
    [2, 9, 7],
    [3, 9, 8],
    [3, 10, 8],
  ]);
});

test("a shared win counts each winner in turn, to the same total", () => {
  const game = ended([0, 2], { cities: 2 }, { settlements: 2 }, { settlements: 3, victory_cards: 1 });
  const steps = stepsOf(game);
  expect(steps.map(({ seat }) => seat)).toEqual([0, 0, 0, 2, 2, 2, 2, 2, 2]);
  expect(scoresAfter(game, steps)).toEqual([4, 2, 4]);
});

test("a module's cards turn over and score nothing, and an empty deck is left out", () => {
  const game = ended([0], USUAL, { cities: 1 });
  const steps = stepsOf(game, deckOf([0, 1]), deckOf([]));
  expect(steps.flatMap(({ turned }) => turned ?? [])).toEqual([0, 1, 2, 2]);
  expect(scoresAfter(game, steps)).toEqual([9, 2]);
});
