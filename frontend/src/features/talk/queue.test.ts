import { expect, test } from "vitest";
import { advanced, joined, sideOf, type Waiting } from "./queue";

const line = (id: number, text: string): Waiting => ({
  who: { id },
  text,
  side: sideOf((id + 0.5) / 4, text),
});
const inSight = (queue: Waiting[], lane: boolean) =>
  advanced(queue, 0, lane).bubbles.flatMap(({ since, who }) => (since === undefined ? [] : who.id));

test("a lane holds one short line on each side, or one long one, and panels hold one each", () => {
  const all = [0, 1, 2, 3].map((id) => line(id, "Hello"));
  expect(inSight(all, true)).toEqual([0, 2]);
  expect(inSight(all, false)).toEqual([0, 1, 2, 3]);
  expect(inSight(advanced(all, 0, false).bubbles, true)).toEqual([0, 2]);
  expect(inSight([line(3, "This one is too long for half of the lane"), ...all], true)).toEqual([3]);
});

test("somebody who floods holds up the next speaker for three lines at most", () => {
  let queue: Waiting[] = [];
  for (let count = 0; count < 50; count++)
    queue = advanced(joined(queue, line(0, `${count}`)), 0, true).bubbles;
  expect(joined(queue, line(1, "Me")).map(({ text }) => text)).toEqual(["0", "48", "49", "Me"]);
});
