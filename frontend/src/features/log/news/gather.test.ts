import { beforeAll, expect, test } from "vitest";
import type { GameView, LogEntry } from "../../../platform/net";
import { addWords, loadLanguage } from "../../../platform/words";
import floods from "../../modules/floods/en.json";
import { gatherNews } from "./gather";
import { readLog } from "./happenings";
import { changesBetween, type Holdings } from "./holdings";

const [ana, bogdan, cora] = ["Ana", "Bogdan", "Cora"].map((name, index) => ({ id: index + 10, name }));

/** Ana's hand, and each seat's points by their source. */
function holding(hand: object, ...points: Record<string, number>[]): Holdings {
  const scores = points.map((each) => Object.entries(each).map(([source, points]) => ({ source, points })));
  return { hand, scores } as Holdings;
}

function told(entries: object[][], { standIn = false, seen = {}, held = [] as Holdings[] } = {}): string[] {
  const me = { seat: 0, seats: [{ ...ana, stand_in: standIn }, bogdan, cora] } as unknown as GameView;
  const reading = readLog(
    entries.map((events, index) => ({ seq: index + 1, at: 0, events }) as LogEntry),
    me,
  );
  const changes = held.slice(1).flatMap((after, index) =>
    changesBetween(held[index] as Holdings, after, reading, me).map((each) => ({
      ...each,
      seq: index + 1,
    })),
  );
  return gatherNews([...reading.happenings, ...changes], seen).map(({ text }) => text);
}

const stolen = (seat: number, victim: number, resource: string) => [
  { type: "stolen", seat, victim, resource },
];
const rolled = (seat: number, ...rest: object[]) => [{ type: "rolled", seat }, ...rest];
const built = (seat: number, piece: string) => [{ type: "built", seat, piece }];

beforeAll(async () => {
  await loadLanguage("en");
  await addWords("floods", async () => [floods]);
});

test("robberies add up, but for those that were read or befell another", () => {
  const log = [stolen(1, 0, "ore"), stolen(1, 2, "ore"), stolen(2, 0, "wool"), stolen(1, 0, "wool")];
  expect(told(log)).toEqual(["Bogdan and Cora stole 2 wool and 1 ore from you."]);
  expect(told(log, { seen: { robbed: 3 } })).toEqual(["Bogdan stole 1 wool from you."]);
});

test("a lost award is news until it is won back", () => {
  const [mine, his, nobodys] = [
    holding({}, { longest_road: 2 }),
    holding({}, {}, { longest_road: 2 }),
    holding({}),
  ];
  expect(told([built(1, "road")], { held: [mine, his] })).toEqual(["Bogdan took the Longest road from you."]);
  expect(told([built(1, "settlement")], { held: [mine, nobodys] })[0]).toMatch(/^You lost the Longest road/);
  expect(told([built(1, "road"), built(0, "road")], { held: [mine, his, mine] })).toEqual([]);
  expect(told([[{ type: "undone", seat: 0 }]], { held: [mine, his] })).toEqual([]);
});

test("a module's award and a flood need only their words", () => {
  const held = [holding({}, { keeper: 2 }), holding({}, {}, {}, { keeper: 2 })];
  expect(told([built(2, "dyke")], { held })).toEqual(["Cora took Keeper of the Dykes from you."]);
  const flood = rolled(0, { type: "washed_away", seat: 0, cards: { ore: 2 } });
  expect(told([flood], { held: [holding({ ore: 2 }), holding({})] })).toEqual([
    "The flood took 2 ore from you.",
  ]);
});

test("a discard is news if a standing order made it, even after my own roll", () => {
  const discarded = { type: "discarded", seat: 0, cards: { ore: 4 } };
  const held = [holding({ ore: 8 }), holding({ ore: 4 })];
  expect(told([rolled(0, discarded)], { held })).toEqual(["By your standing order, you discarded 4 ore."]);
  expect(told([rolled(0), [discarded]], { held })).toEqual([]);
});

test("a short bank is news to whom it owed, even after their own roll", () => {
  const short = (seat: number) => [rolled(0, { type: "bank_short", resource: "ore", seats: [seat] })];
  expect(told(short(0))).toEqual(["The bank ran short of ore, so you did not get all that was due."]);
  expect(told(short(1))).toEqual([]);
});

test("a change that nothing has words for is news all the same, but the harvest is not", () => {
  const harvest = { type: "produced", payouts: [{ seat: 0, resource: "ore", count: 2 }] };
  const held = [holding({ ore: 1, wool: 3 }, { islands: 2 }), holding({ ore: 2, wool: 1, grain: 1 })];
  expect(told([rolled(1, harvest, { type: "storm" }), stolen(1, 0, "ore")], { held })).toEqual([
    "You got 1 grain.",
    "You lost 2 wool.",
    expect.stringMatching(/^You lost 2 points/),
    "Bogdan stole 1 ore from you.",
  ]);
});

test("what I asked for is no news", () => {
  const held = [
    holding({ ore: 3, grain: 2 }, { settlements: 2 }),
    holding({}, { settlements: 1, cities: 2 }),
  ];
  expect(told([built(0, "city")], { held })).toEqual([]);
});

test("each trade that my standing orders made is told, until I deal again", () => {
  const byOrder = (seat: number, give: object) => [
    { type: "offered", seat },
    { type: "offer_answered", seat: 0, answer: "accepted" },
    { type: "traded", seat, partner: 0, give, get: { ore: 1 } },
  ];
  const log = [byOrder(1, { wool: 1 }), byOrder(2, { grain: 2 })];
  expect(told(log, { held: [holding({ ore: 2 }), holding({ wool: 1, grain: 2 })] })).toEqual([
    "You gave Bogdan 1 ore for 1 wool. You gave Cora 1 ore for 2 grain.",
  ]);
  expect(told([...log, [{ type: "offered", seat: 0 }]])).toEqual([]);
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
  expect(told([[{ type: "vote_lapsed" }]])).toEqual(["The vote has lapsed, so you play on."]);
  expect(told([[{ type: "vote_declined", who: ana }]])).toEqual([]);
  expect(told([[{ type: "vote_declined", who: cora }], [{ type: "vote_called", who: ana }]])).toEqual([]);
});
