import { expect, test } from "vitest";
import { dueMessages, post } from "../../../platform/messages";
import type { TableEvent } from "../../../platform/net";
import { dropOutdatedNote } from "./note";

const ME = 1;

test.each([
  ["rule", "rolled", ME, false],
  ["rule", "rolled", 0, true],
  ["rule", "robber_moved", 0, false],
  ["tip", "rolled", ME, true],
] as const)("a %s, after %s by seat %i, stays: %s", (name, type, seat, stays) => {
  post({ name, kind: "note", text: "The robber stays in the desert." });
  dropOutdatedNote([{ type, seat } as TableEvent], ME);
  expect(dueMessages.value.some((message) => message.name === name)).toBe(stays);
});
