import { expect, test } from "vitest";
import { loadLanguage } from "../platform/words";
import { edgesOf, ISLAND, placesOn } from "./fixtures";
import { placeName } from "./naming";
import type { BoardMap } from "./types";

const MAP: BoardMap = {
  hexes: [
    { at: "0,-1", terrain: "forest", token: 5 },
    { at: "1,-1", terrain: "mountains", token: 10 },
    { at: "0,0", terrain: "desert" },
    { at: "1,0", terrain: "sea" },
    { at: "2,0", terrain: "sea" },
  ],
  harbours: [{ at: "0,-1,NW", trade: "wool" }],
};

test.each([
  ["en", "0,0,N", "corner between desert, forest 5 and mountains 10"],
  ["en", "0,0,NW", "edge between desert and forest 5"],
  ["en", "0,-1,N", "north corner of forest 5, 2:1 wool harbour"],
  ["en", "1,0,W", "east edge of desert"],
  ["en", "2,0", "sea (row 2, hex 3)"],
  ["ro", "0,0,N", "intersecția dintre deșert, pădure 5 și munte 10"],
  ["ro", "0,-1,NW", "latura de nord-vest de la pădure 5, port 2:1 pentru lână"],
] as const)("in %s, %s is the %s", async (language, at, name) => {
  await loadLanguage(language);
  expect(placeName(MAP, at)).toBe(name);
});

test.each(["en", "ro"] as const)("no two places share a name in %s", async (language) => {
  await loadLanguage(language);
  const places = [...ISLAND.hexes.map(({ at }) => at), ...placesOn(ISLAND), ...placesOn(ISLAND, edgesOf)];
  const names = places.map((at) => placeName(ISLAND, at));
  expect(new Set(names).size).toBe(places.length);
  expect(names.filter((name) => /board\.|common\.|undefined|\d,-?\d/.test(name))).toEqual([]);
});
