import { expect, test } from "vitest";
import { log, type TableEvent } from "../../../platform/net";
import { untilPlayMovesOn } from "./note";

const ME = 1;

test.each([
  ["rolled", ME, false],
  ["rolled", 0, true],
  ["robber_moved", 0, false],
] as const)("a note, after %s by seat %i, stays: %s", (type, seat, stays) => {
  const stands = untilPlayMovesOn(ME);
  log.value = [{ seq: 1, at: 0, events: [{ type, seat } as TableEvent] }];
  expect(stands()).toBe(stays);
});
