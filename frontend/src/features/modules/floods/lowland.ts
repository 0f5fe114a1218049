import type { DrawnPiece } from "../../../board";
import { tileAt } from "../../../board/geometry";
import type { Schemas } from "../../../platform/net";
import { t } from "../../../platform/words";

const TILE = tileAt({ x: 0, y: 0 });
const reeds = (x: number, y: number) =>
  `<use href="#module-reeds" x="${x - 17}" y="${y - 42}" width="34" height="44"/>`;
const waves = (...rows: [x: number, y: number][]) =>
  rows.map(([x, y]) => `M${x} ${y}q9-9 18 0t18 0`).join("");

const RIM = `<g transform="scale(.93)" fill="none"><path d="${TILE}" stroke="#fffaf0" stroke-width="13"/>
  <path d="${TILE}" stroke="#2f9fc4" stroke-width="9"/></g>`;

const GROUND: Record<Schemas["FloodView"]["water"], string> = {
  dry: `${RIM}<ellipse cy="66" rx="30" ry="10" fill="#2f9fc4" stroke="#fffaf0" stroke-width="2"/>${reeds(-18, 70)}${reeds(18, 72)}`,
  flood: `<path d="${TILE}" fill="#1f7fa8" fill-opacity=".74"/>${RIM}
    <path d="${waves([-18, -62], [-66, -30], [32, -36], [-68, 28], [34, 32], [-18, 62])}" fill="none" stroke="#eefaf2" stroke-width="4.500" stroke-linecap="round"/>`,
  silt: `<g transform="scale(.9)" fill="none"><path d="${TILE}" stroke="#4a3018" stroke-width="19"/>
    <path d="${TILE}" stroke="#b5e063" stroke-width="8" stroke-dasharray="1 17" stroke-linecap="round"/></g>
    <rect x="-29" y="-77" width="58" height="40" rx="20" fill="#2a7049" stroke="#fffaf0" stroke-width="3"/>
    <path d="M-18-57h16m-8-8v16M6-63l8-6v24" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>`,
};

export const lowlandOf = ({ lowland, water }: Schemas["FloodView"]): DrawnPiece[] =>
  lowland.map((at) => ({
    kind: `lowland-${water}`,
    at,
    still: true,
    note: t("floods.place"),
    drawing: { box: [-90, -102, 180, 204], markup: GROUND[water] },
  }));
