/** Where places lie, in board units: hexes are pointy-top with a radius of 100. */

import type { Place } from "./types";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const RADIUS = 100;
const HALF_WIDTH = (RADIUS * Math.sqrt(3)) / 2;

type Side = "" | "N" | "S" | "NE" | "NW" | "W";
type Step = readonly [q: number, r: number];

/** Each kind of place: its offset from its own hex's centre, and the other hexes that it touches. */
const SIDES: Record<Side, Point & { others: Step[] }> = {
  "": { x: 0, y: 0, others: [] },
  N: {
    x: 0,
    y: -RADIUS,
    others: [
      [0, -1],
      [1, -1],
    ],
  },
  S: {
    x: 0,
    y: RADIUS,
    others: [
      [-1, 1],
      [0, 1],
    ],
  },
  NE: { x: HALF_WIDTH / 2, y: -75, others: [[1, -1]] },
  NW: { x: -HALF_WIDTH / 2, y: -75, others: [[0, -1]] },
  W: { x: -HALF_WIDTH, y: 0, others: [[-1, 0]] },
};

/** Clockwise from the north-east; neighbour i lies across the edge from corner i to corner i + 1. */
const NEIGHBOURS: Step[] = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
];

export function parse(at: Place): { q: number; r: number; side: Side } {
  const [q, r, side = ""] = at.split(",");
  return { q: Number(q), r: Number(r), side: side as Side };
}

export function shapeOf(at: Place): "hex" | "corner" | "edge" {
  const { side } = parse(at);
  if (side === "") return "hex";
  return side === "N" || side === "S" ? "corner" : "edge";
}

export function pointOf(at: Place): Point {
  const { q, r, side } = parse(at);
  return { x: HALF_WIDTH * (2 * q + r) + SIDES[side].x, y: 1.5 * RADIUS * r + SIDES[side].y };
}

/** The hexes that a place touches, whether or not the map has them. */
export function hexesAt(at: Place): Place[] {
  const { q, r, side } = parse(at);
  return [`${q},${r}`, ...SIDES[side].others.map(([dq, dr]) => `${q + dq},${r + dr}`)];
}

export function neighboursOf(hex: Place): Place[] {
  const { q, r } = parse(hex);
  return NEIGHBOURS.map(([dq, dr]) => `${q + dq},${r + dr}`);
}

/** Clockwise from the top. */
export function cornersOf(hex: Place): Place[] {
  const { q, r } = parse(hex);
  return [
    `${q},${r},N`,
    `${q + 1},${r - 1},S`,
    `${q},${r + 1},N`,
    `${q},${r},S`,
    `${q - 1},${r + 1},N`,
    `${q},${r - 1},S`,
  ];
}

/** The two corners at an edge's ends. */
export function endsOf(edge: Place): Place[] {
  const [first = [], second = []] = hexesAt(edge).map(cornersOf);
  return first.filter((corner) => second.includes(corner));
}

/** An edge's slope in degrees, for the road that lies on it. */
export function slopeOf(edge: Place): number {
  const { side } = parse(edge);
  if (side === "W") return 90;
  return side === "NE" ? 30 : -30;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The direction from one point to another, in degrees clockwise from the east. */
export const bearing = (from: Point, to: Point): number =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** The point that lies `length` from `from`, straight away from `behind`. */
export function beyond(from: Point, behind: Point, length: number): Point {
  const share = length / distance(from, behind);
  return { x: from.x + (from.x - behind.x) * share, y: from.y + (from.y - behind.y) * share };
}

/** The smallest box that holds every disc. */
export function boxAround(discs: readonly (Point & { radius: number })[]): Box {
  const x = Math.min(...discs.map((disc) => disc.x - disc.radius));
  const y = Math.min(...discs.map((disc) => disc.y - disc.radius));
  const right = Math.max(...discs.map((disc) => disc.x + disc.radius));
  const bottom = Math.max(...discs.map((disc) => disc.y + disc.radius));
  return { x, y, width: right - x, height: bottom - y };
}

export const translate = ({ x, y }: Point): string => `translate(${x.toFixed(1)} ${y.toFixed(1)})`;

/** A hex's outline, just inside the sand between tiles. */
export const tileAt = ({ x, y }: Point): string =>
  `M${x - 9.7} ${y - 87.9}q9.7-5.6 19.4 0l61.6 35.5q9.7 5.6 9.7 16.9v71q0 11.3-9.7 16.9l-61.6 35.5q-9.7 5.6-19.4 0l-61.6-35.5q-9.7-5.6-9.7-16.9v-71q0-11.3 9.7-16.9z`;

/** The style that puts an HTML element on a point, in a parent that covers the box. */
export function percentIn(box: Box, { x, y }: Point): { left: string; top: string } {
  return { left: `${((x - box.x) / box.width) * 100}%`, top: `${((y - box.y) / box.height) * 100}%` };
}

/** Whether the hexes lie within a hexagon that is as wide as their widest row, so that their box has empty corners. */
export function isRound(hexes: readonly Place[]): boolean {
  const points = hexes.map(pointOf);
  const box = boxAround(points.map((point) => ({ ...point, radius: 0 })));
  const slope = HALF_WIDTH / (1.5 * RADIUS);
  return points.every(
    ({ x, y }) =>
      Math.abs(x - box.x - box.width / 2) + slope * Math.abs(y - box.y - box.height / 2) < box.width / 2 + 1,
  );
}
