import { beforeAll, expect, test, vi } from "vitest";
import type { GameView, TableEvent } from "../../../platform/net";
import { loadLanguage } from "../../../platform/words";
import { explainSurprises } from "./surprises";

const post = vi.hoisted(() => vi.fn());
vi.mock("../../../ui", () => ({ post }));

/** What Ana is told when the seat whose turn it is rolls a five. */
function notesAfter(seat: number, ...events: TableEvent[]): string[] {
  const seats = [{ name: "Ana" }, { name: "Bogdan" }];
  const view = { seat: 0, seats, turn: { seat, step: "act" } } as unknown as GameView;
  post.mockClear();
  explainSurprises(view, [{ type: "rolled", seat, dice: [2, 3] } as TableEvent, ...events]);
  return post.mock.calls.map(([note]) => note.text());
}

const shortOfOre = (seat: number) => ({ type: "bank_short", resource: "ore", seats: [seat] }) as TableEvent;

beforeAll(() => loadLanguage("en"));

test("a roll on which nobody has built is explained to its roller alone", () => {
  expect(notesAfter(0)).toEqual([expect.stringMatching(/5\. Nobody has built on that number\.$/)]);
  expect(notesAfter(1)).toEqual([]);
});

test("a short bank is explained to those whose news it is not", () => {
  expect(notesAfter(0, shortOfOre(1))).toEqual([
    expect.stringMatching(/5\. The bank is short of ore, so Bogdan gets only what was left\.$/),
  ]);
  expect(notesAfter(0, shortOfOre(0))).toEqual([]);
});
