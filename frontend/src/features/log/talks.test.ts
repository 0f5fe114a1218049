import { expect, test } from "vitest";
import type { TableEvent } from "../../platform/net";
import { isDeclined, type Talk, talksOf } from "./talks";

const [WOOL, ORE, BRICK] = [{ wool: 1 }, { ore: 1 }, { brick: 1 }];

const offered = (seat: number, offer: number, give: object, get: object, to: number[], counters?: number) =>
  ({
    type: "offered",
    seat,
    offer,
    give,
    get,
    to,
    counters: counters ?? null,
    side_deal: false,
  }) as TableEvent;
const answered = (seat: number, offer: number, answer = "declined") =>
  ({ type: "offer_answered", seat, offer, answer }) as TableEvent;
const traded = (partner: number, give: object, get: object) =>
  ({ type: "traded", seat: 0, partner, give, get }) as TableEvent;

const gather = (...events: TableEvent[]) =>
  talksOf(events.map((event, seq) => ({ seq, at: 0, events: [event] })));

test("answers, counters and the trade join their own offer, among several that are open", () => {
  const talks = gather(
    offered(0, 1, WOOL, ORE, [1, 2]),
    offered(0, 2, WOOL, BRICK, [1, 2]),
    answered(1, 2),
    offered(2, 3, ORE, BRICK, [0], 1),
    traded(2, BRICK, ORE),
    answered(0, 2, "withdrawn"),
  );
  expect([...talks.values()].map(({ seq }) => seq)).toEqual([0, 1, 1, 0, 0, 1]);
  expect([talks.get(0)?.closed?.type, talks.get(1)?.closed]).toEqual(["traded", undefined]);
});

test("what follows an offer that the log no longer reaches stands alone", () => {
  expect(gather(answered(1, 7), traded(1, WOOL, ORE)).size).toBe(0);
});

test.each([
  [[answered(1, 1), answered(2, 1)], true],
  [[answered(1, 1)], false],
  [[answered(1, 1), answered(2, 1), answered(2, 1, "accepted")], false],
  [[answered(1, 1), answered(2, 1), offered(2, 2, ORE, BRICK, [0], 1)], false],
])("an offer is declined only when that is everybody's last word", (answers, declined) => {
  const talk = gather(offered(0, 1, WOOL, ORE, [1, 2]), ...answers).get(0) as Talk;
  expect(isDeclined(talk, talk.offers[0])).toBe(declined);
});
