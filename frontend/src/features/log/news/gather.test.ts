import { beforeAll, expect, test } from "vitest";
import type { GameView, LogEntry } from "../../../platform/net";
import { loadLanguage } from "../../../platform/words";
import { gatherNews } from "./gather";

const [ana, bogdan, cora] = ["Ana", "Bogdan", "Cora"].map((name, index) => ({ id: index + 10, name }));

function told(entries: object[][], { standIn = false, seen = {} } = {}): string[] {
  const me = { seat: 0, seats: [{ ...ana, stand_in: standIn }, bogdan, cora] } as unknown as GameView;
  const log = entries.map((events, index) => ({ seq: index + 1, at: 0, events }) as LogEntry);
  return gatherNews(log, me, seen).map(({ text }) => text);
}

const stolen = (seat: number, victim: number, resource: string) => [
  { type: "stolen", seat, victim, resource },
];
const road = (seat: number | null, previous: number) => [
  { type: "award_moved", award: "longest_road", seat, previous },
];
const built = (seat: number, piece: string) => [{ type: "built", seat, piece }];

beforeAll(() => loadLanguage("en"));

test("robberies add up, but for those that were read or befell another", () => {
  const log = [stolen(1, 0, "ore"), stolen(1, 2, "ore"), stolen(2, 0, "wool"), stolen(1, 0, "wool")];
  expect(told(log)).toEqual(["Bogdan and Cora stole 2 wool and 1 ore from you."]);
  expect(told(log, { seen: { robbed: 3 } })).toEqual(["Bogdan stole 1 wool from you."]);
});

test("a lost award is news until it is won back", () => {
  expect(told([road(1, 0)])).toEqual(["Bogdan took the Longest road from you."]);
  expect(told([road(null, 0)])[0]).toMatch(/^You lost the Longest road/);
  expect(told([road(1, 0), road(0, 1)])).toEqual([]);
});

test("a stand-in's moves are told apart from the player's own", () => {
  const stoodIn = [{ type: "stood_in", who: ana }];
  const tookBack = [{ type: "took_back", who: ana }];
  const discarded = [{ type: "discarded", seat: 0, cards: { ore: 4 } }];
  const city = "A bot played for you. It built a city.";
  expect(told([built(0, "road"), stoodIn, built(0, "city"), discarded, tookBack, built(0, "road")])).toEqual([
    city,
    "A bot discarded 4 ore for you.",
  ]);
  expect(told([built(0, "city"), tookBack, built(0, "road")])).toEqual([city]);
  expect(told([built(0, "city"), built(1, "road")], { standIn: true })).toEqual([city]);
});

test("the timer's moves are told only to whoever ran out of time", () => {
  const late = (who: unknown, event: object) => [{ type: "timed_out", who }, event];
  const next = (seat: number) => ({ type: "turn_started", seat, kind: "main" });
  expect(told([late(ana, { type: "rolled", seat: 0 }), late(ana, next(1))])).toEqual([
    "Your time ran out, so the table rolled and ended your turn.",
  ]);
  expect(told([late(cora, next(0))])).toEqual([]);
});

test("a vote's end is news to all but who ended it, until the next vote", () => {
  expect(told([[{ type: "vote_lapsed" }]])).toEqual(["The vote to stop has lapsed, so you play on."]);
  expect(told([[{ type: "vote_declined", who: ana }]])).toEqual([]);
  expect(told([[{ type: "vote_declined", who: cora }], [{ type: "vote_called", who: ana }]])).toEqual([]);
});
