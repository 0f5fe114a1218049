import { expect, test } from "vitest";
import type { GameView } from "../../../platform/net";
import { standing } from "./lessons";

const playing = { seat: 0, winners: [], paused: null, legal: [], turn: { waiting: [{ seat: 1 }] } };

test.each([
  ["waiting", {}],
  ["yours", { turn: { waiting: [{ seat: 0 }] } }],
  ["yours", { legal: [{ do: "decline_offer" }] }],
  ["paused", { paused: 0 }],
  ["won", { winners: [0] }],
  ["level", { winners: [0, 1] }],
  ["over", { winners: [1] }],
])("with no suggestion, the guide says %s", (said, changes) => {
  expect(standing({ ...playing, ...changes } as unknown as GameView)).toBe(said);
});
