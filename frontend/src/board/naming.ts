/** Spoken names for places. No two places of a map share one. */

import { listOf, t } from "../platform/words";
import { type Chart, chartOf } from "./chart";
import { bearing, hexesAt, parse, pointOf, shapeOf } from "./geometry";
import type { BoardMap, Harbour, Hex, Piece, Place } from "./types";

/** By bearing from a hex's centre, in steps of 30 degrees: edges and corners take turns. */
const COMPASS = ["e", "se", "se", "s", "sw", "sw", "w", "nw", "nw", "n", "ne", "ne"];

function hexName(chart: Chart, hex: Hex): string {
  const { hexes } = chart.map;
  const name = `${t(`common.terrain.${hex.terrain}`)} ${hex.token ?? ""}`.trim();
  if (!hexes.some((other) => other !== hex && other.terrain === hex.terrain && other.token === hex.token))
    return name;
  const { q, r } = parse(hex.at);
  const places = hexes.map((other) => parse(other.at));
  return t("board.place.numbered", {
    name,
    row: r - Math.min(...places.map((other) => other.r)) + 1,
    position: places.filter((other) => other.r === r && other.q <= q).length,
  });
}

export function harbourName({ trade }: Harbour): string {
  return trade === "any"
    ? t("board.harbour.any")
    : t("board.harbour.own", { resource: t(`common.resource.${trade}`) });
}

function siteName(chart: Chart, at: Place): string {
  const shape = shapeOf(at);
  const land = chart.landAround(at);
  const [first, second] = land.length ? land : chart.around(at).slice(0, 1);
  if (!first) return at;
  if (shape === "hex") return hexName(chart, first);
  if (land.length === (shape === "corner" ? 3 : 2)) {
    return t(`board.place.${shape}Between`, { hexes: listOf(land.map((hex) => hexName(chart, hex))) });
  }
  const side = COMPASS.at(Math.round(bearing(pointOf(first.at), pointOf(at)) / 30));
  const name = t(`board.place.${shape}Of`, { side: t(`board.side.${side}`), hex: hexName(chart, first) });
  return second ? t("board.place.beside", { name, hex: hexName(chart, second) }) : name;
}

/** "corner between forest 5, fields 10 and hills 8", in the page's language. */
export function placeName(map: BoardMap, at: Place): string {
  const chart = chartOf(map);
  const harbour = chart.harbourAt(at);
  return harbour ? `${siteName(chart, at)}, ${harbourName(harbour)}` : siteName(chart, at);
}

/** What the modules say of the hexes around a corner. */
export function notesAt(pieces: readonly Piece[], corner: Place): string {
  const around = hexesAt(corner);
  const notes = pieces.flatMap((piece) => ("note" in piece && around.includes(piece.at) && piece.note) || []);
  return [...new Set(notes)].join(". ");
}
