import { expect, test } from "vitest";
import type { Terrain } from "../../art";
import { isRound } from "../../board/geometry";
import {
  BLANK,
  type Brush,
  coastOf,
  firstIsland,
  hexesWithin,
  OUTLAWS,
  painted,
  withAllFixed,
} from "./drawing";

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

test("an outlaw starts only on its own terrain, and goes with it or with a second tap", () => {
  const [robber, pirate] = OUTLAWS.map((outlaw) => ({ kind: "outlaw", outlaw }) as const) as [Brush, Brush];
  const island = painted(firstIsland(), "3,0", { kind: "terrain", terrain: "sea", fixed: false });
  expect(painted(island, "1,0", robber)).toBe(island);
  expect(painted(island, "0,0", pirate)).toBe(island);
  const marked = painted(painted(island, "0,0", robber), "3,0", pirate);
  expect(marked).toMatchObject({ robber: "0,0", pirate: "3,0" });
  expect(marked.hexes.find(({ at }) => at === "0,0")?.fixed_terrain).toBe(true);
  expect(painted(marked, "0,0", robber).robber).toBeUndefined();
  expect(painted(marked, "3,0", { kind: "land" }).pirate).toBeUndefined();
  expect(withAllFixed(marked, false).robber).toBeUndefined();
  expect(withAllFixed(marked, false).pirate).toBe("3,0");
});

test("a hex keeps its region for as long as it is land", () => {
  const region = { kind: "region", region: 1 } as const;
  const marked = painted(painted(BLANK, "0,0", { kind: "land" }), "0,0", region);
  const repainted = (terrain: Terrain) => painted(marked, "0,0", { kind: "terrain", terrain, fixed: false });
  expect(repainted("gold").hexes[0]?.region).toBe(1);
  expect(painted(repainted("sea"), "0,0", region).hexes[0]?.region).toBeNull();
  expect(painted(BLANK, "0,0", region)).toBe(BLANK);
});
