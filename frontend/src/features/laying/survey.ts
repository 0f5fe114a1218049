/** What a host wants to know about a map while laying it. */

import { isHot, pips, RESOURCES, type Resource } from "../../art";
import type { BoardMap, Place } from "../../board";
import { YIELDS } from "../../board/chart";
import { neighboursOf } from "../../board/geometry";

export type Swappable = "hex" | "token" | "harbour";

export function pipsByResource({ hexes }: BoardMap): Map<Resource | "gold", number> {
  const totals = new Map<Resource | "gold", number>(RESOURCES.map((resource) => [resource, 0]));
  for (const { terrain, token } of hexes) {
    const yields = YIELDS[terrain];
    if (yields && token) totals.set(yields, (totals.get(yields) ?? 0) + pips(token));
  }
  return totals;
}

/** The hexes whose 6 or 8 lies beside another. */
export function hotNeighbours({ hexes }: BoardMap): Place[] {
  const hot = hexes.filter(({ token }) => isHot(token)).map(({ at }) => at);
  return hot.filter((at) => neighboursOf(at).some((neighbour) => hot.includes(neighbour)));
}

export function placesOf({ hexes, harbours }: BoardMap, what: Swappable): Place[] {
  const things =
    what === "harbour"
      ? harbours
      : hexes.filter(({ terrain, token }) => (what === "hex" ? terrain !== "sea" : token));
  return things.map(({ at }) => at);
}

/** The two places that were exchanged, if that is all that tells the maps apart. */
export function swappedBetween(before: BoardMap, after: BoardMap): Place[] {
  const things = ({ hexes, harbours }: BoardMap) => [...hexes, ...harbours];
  const known = new Set(things(before).map((thing) => JSON.stringify(thing)));
  const changed = things(after).filter((thing) => !known.has(JSON.stringify(thing)));
  return changed.length === 2 ? changed.map(({ at }) => at) : [];
}
