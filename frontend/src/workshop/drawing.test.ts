import { expect, test } from "vitest";
import { isRound } from "../board/geometry";
import { BLANK, coastOf, firstIsland, hexesWithin, painted } from "./drawing";

test("plain land keeps to the shares of Ostrov's own island", () => {
  const counts: Record<string, number> = {};
  for (const { terrain } of firstIsland().hexes) counts[terrain] = (counts[terrain] ?? 0) + 1;
  expect(counts).toEqual({ desert: 1, forest: 4, pasture: 4, fields: 4, hills: 3, mountains: 3 });
});

test("a harbour goes with the land that it stands on, and a second tap takes it away", () => {
  const islet = painted(BLANK, "0,0", { kind: "land" });
  const [edge = ""] = coastOf(islet);
  const harbour = { kind: "harbour", trade: "ore" } as const;
  const withHarbour = painted(islet, edge, harbour);
  expect(coastOf(islet)).toHaveLength(6);
  expect(withHarbour.harbours).toEqual([{ at: edge, trade: "ore" }]);
  expect(painted(withHarbour, edge, harbour)).toEqual(islet);
  expect(painted(withHarbour, "0,0", { kind: "erase" })).toEqual(BLANK);
});

test("land in a corner makes an island other than round", () => {
  expect(isRound(hexesWithin(2))).toBe(true);
  expect(isRound([...hexesWithin(2), "1,2"])).toBe(false);
});
