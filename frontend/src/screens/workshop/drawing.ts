/** A drawn map, and what each brush does to it. Whether it can be played is the server's to say. */

import type { Terrain } from "../../art";
import type { Place } from "../../board";
import { hexesAt, neighboursOf, parse } from "../../board/geometry";
import type { Schemas } from "../../platform/net";

export type Drawing = Schemas["Drawing"];
export type DrawnHex = Schemas["DrawnHex"];
export type Trade = Schemas["Harbour"]["trade"];
export type Outlaw = (typeof OUTLAWS)[number];

/** `land` is whichever terrain the map has least of. With `fixed`, what is painted is not shuffled. */
export type Brush =
  | { kind: "land" | "erase" }
  | { kind: "terrain"; terrain: Terrain; fixed: boolean }
  | { kind: "number"; token: number; fixed: boolean }
  | { kind: "harbour"; trade: Trade }
  | { kind: "region"; region: number | null }
  | { kind: "outlaw"; outlaw: Outlaw };

export const MOST_RADIUS = 10;
export const TOKENS = [2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
export const OUTLAWS = ["robber", "pirate"] as const;

const STARTS_ON = { robber: "desert", pirate: "sea" } as const;

/** New land keeps to the shares of Ostrov's own island. */
const TERRAIN_SHARES: [Terrain, number][] = [
  ["forest", 4],
  ["fields", 4],
  ["pasture", 4],
  ["hills", 3],
  ["mountains", 3],
];
const TOKEN_SHARES = [5, 9, 6, 10, 4, 8, 3, 11, 2, 12].map((token): [number, number] => [
  token,
  token % 10 === 2 ? 1 : 2,
]);

export const BLANK: Drawing = { title: "", seats: [2, 4], hexes: [], harbours: [], shuffle_harbours: true };

/** A file may have more regions than there are letters. */
export const regionName = (region: number): string => "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[region] ?? `${region + 1}`;

export function radiusOf(at: Place): number {
  const { q, r } = parse(at);
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** In reading order. */
export function hexesWithin(radius: number): Place[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return span.flatMap((r) => span.map((q) => `${q},${r}`)).filter((at) => radiusOf(at) <= radius);
}

const landOf = ({ hexes }: Drawing) =>
  new Set(hexes.filter(({ terrain }) => terrain !== "sea").map(({ at }) => at));

/** The edges that have land on one side only. */
export function coastOf(drawing: Drawing): Place[] {
  const land = landOf(drawing);
  const near = new Set([...land].flatMap((at) => [at, ...neighboursOf(at)]));
  const edges = [...near].flatMap((at) => ["NE", "NW", "W"].map((side) => `${at},${side}`));
  return edges.filter((edge) => hexesAt(edge).filter((at) => land.has(at)).length === 1);
}

function rarest<Kind>(shares: [Kind, number][], used: readonly unknown[]): Kind {
  const fullness = ([kind, share]: [Kind, number]) =>
    (used.filter((each) => each === kind).length + 0.5) / share;
  return shares.reduce((best, each) => (fullness(each) < fullness(best) ? each : best))[0];
}

function paintedHex(
  at: Place,
  old: DrawnHex | undefined,
  others: DrawnHex[],
  brush: Brush,
): DrawnHex | undefined {
  const token =
    old?.token ??
    rarest(
      TOKEN_SHARES,
      others.map((each) => each.token),
    );
  const loose = { at, token, fixed_terrain: false, fixed_token: false };
  switch (brush.kind) {
    case "land":
      if (old && old.terrain !== "sea") return old;
      return {
        ...loose,
        terrain: rarest(
          TERRAIN_SHARES,
          others.map((each) => each.terrain),
        ),
      };
    case "terrain": {
      const { terrain, fixed } = brush;
      const barren = terrain === "sea" || terrain === "desert";
      return {
        ...loose,
        ...old,
        terrain,
        fixed_terrain: fixed,
        ...(barren ? { token: null, fixed_token: false } : { token }),
        ...(terrain === "sea" && { region: null }),
      };
    }
    case "number":
      return old?.token ? { ...old, token: brush.token, fixed_token: brush.fixed } : old;
    case "region":
      return old && old.terrain !== "sea" ? { ...old, region: brush.region } : old;
    default:
      return undefined;
  }
}

/** Without the harbours whose coast is gone, and the outlaws whose hex has changed or is now shuffled. */
function tidied(drawing: Drawing): Drawing {
  const coast = coastOf(drawing);
  const tidy = { ...drawing, harbours: drawing.harbours.filter((each) => coast.includes(each.at)) };
  for (const outlaw of OUTLAWS) {
    const hex = drawing.hexes.find(({ at }) => at === drawing[outlaw]);
    const stays = hex?.terrain === STARTS_ON[outlaw] && (hex.fixed_terrain || hex.terrain === "sea");
    if (!stays) delete tidy[outlaw];
  }
  return tidy;
}

/** The hex is fixed too, since a desert that is shuffled would leave the robber behind. */
function withOutlaw(drawing: Drawing, at: Place, outlaw: Outlaw): Drawing {
  const terrain = STARTS_ON[outlaw];
  if (drawing[outlaw] === at) return tidied({ ...drawing, [outlaw]: null });
  if (!drawing.hexes.some((hex) => hex.at === at && hex.terrain === terrain)) return drawing;
  return { ...painted(drawing, at, { kind: "terrain", terrain, fixed: true }), [outlaw]: at };
}

/** A harbour or an outlaw goes when it is tapped again with its own brush. */
export function painted(drawing: Drawing, at: Place, brush: Brush): Drawing {
  if (brush.kind === "outlaw") return withOutlaw(drawing, at, brush.outlaw);
  if (brush.kind === "harbour") {
    const isSame = drawing.harbours.some((each) => each.at === at && each.trade === brush.trade);
    const others = drawing.harbours.filter((each) => each.at !== at);
    return { ...drawing, harbours: isSame ? others : [...others, { at, trade: brush.trade }] };
  }
  const others = drawing.hexes.filter((each) => each.at !== at);
  const old = drawing.hexes.find((each) => each.at === at);
  const hex = paintedHex(at, old, others, brush);
  if (JSON.stringify(hex) === JSON.stringify(old)) return drawing;
  return tidied({ ...drawing, hexes: hex ? [...others, hex] : others });
}

export const withAllFixed = (drawing: Drawing, fixed: boolean): Drawing =>
  tidied({
    ...drawing,
    shuffle_harbours: !fixed,
    hexes: drawing.hexes.map((hex) => ({ ...hex, fixed_terrain: fixed, fixed_token: fixed })),
  });

/** What a first visit finds: a small island to change, which can be played as it is. */
export function firstIsland(): Drawing {
  const desert = painted(BLANK, "0,0", { kind: "terrain", terrain: "desert", fixed: false });
  return hexesWithin(2).reduce((drawing, at) => painted(drawing, at, { kind: "land" }), desert);
}
