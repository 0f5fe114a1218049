import { expect, test } from "vitest";
import type { BuiltPiece } from "../../../board";
import { withPending } from "./pending";

const settlement: BuiltPiece = { kind: "settlement", at: "0,0,N", colour: "plum" };
const ship: BuiltPiece = { kind: "ship", at: "0,0,NE", colour: "plum" };
const stored = { pieces: [settlement, ship], robber: "0,0", pirate: "3,0" };

test.each([
  [
    { do: "build_road", at: "0,0,NW" },
    "0,0,NW",
    { pieces: [settlement, ship, { ...ship, kind: "road", at: "0,0,NW" }] },
  ],
  [{ do: "build_city", at: "0,0,N" }, "0,0,N", { pieces: [ship, { ...settlement, kind: "city" }] }],
  [
    { do: "move_ship", at: "0,0,NE", to: "1,0,NE" },
    "1,0,NE",
    { pieces: [settlement, { ...ship, at: "1,0,NE" }] },
  ],
  [{ do: "move_robber", to: "1,1", victim: null }, "1,1", { robber: "1,1" }],
  [{ do: "move_pirate", to: "4,0", victim: 1 }, "4,0", { pirate: "4,0" }],
] as const)("%o is shown as pending, and as stored once the view has it", (move, pending, changes) => {
  const after = { ...stored, ...changes };
  expect(withPending(stored, move, "plum")).toEqual({ ...after, pending });
  expect(withPending(after, move, "plum")).toEqual(after);
});
