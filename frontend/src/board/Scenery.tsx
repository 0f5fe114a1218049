/** The layers that never change during a game: sea, shore, tiles and harbours. */

import { Drawing, Figure, figureMarkup, fontOf, type Terrain } from "../art";
import type { Chart } from "./chart";
import { type Coast, coastOf, coastPath, jitter, type Reach } from "./coast";
import { bearing, endsOf, type Point, pointOf, tileAt, translate } from "./geometry";
import type { Scale } from "./scale";
import type { Harbour, Hex } from "./types";

const GROUND: Partial<Record<Terrain, string>> = {
  forest: "#4e8a52",
  pasture: "#a6c868",
  fields: "#e8bd4e",
  hills: "#d48a5b",
  mountains: "#8995a8",
  desert: "#dfc08b",
  gold: "#ffb800",
};

const SHORE = { bays: 17, wobble: 4 };
const WAVE = "m-14 0q5 1 7-4 3 7 10 3l3-3q2 5 8 4";

/** A band of water or sand. Wide ones are grown by a stroke, so that those of neighbouring islands merge. */
function Band({
  coast,
  colour,
  grow = 0,
  ...reach
}: Reach & { coast: Coast; colour: string; grow?: number }) {
  return (
    <path
      d={coastPath(coast, reach)}
      fill={colour}
      stroke={colour}
      stroke-width={2 * grow}
      stroke-linejoin="round"
    />
  );
}

/** One path for all, since the browser pays for each shape whenever anything on the screen changes. */
function Waves({ at }: { at: readonly Point[] }) {
  const d = at.map(({ x, y }) => `M${x} ${y}${WAVE}`).join("");
  return <path d={d} fill="none" stroke="#bfe6e2" stroke-width="2" stroke-opacity=".26" />;
}

function crestsOff(coast: Coast): Point[] {
  const crests = coast.flat().filter((point) => !point.bay && jitter(point, 5) > 0.35);
  return crests.map(({ x, y, out }) => {
    const far = 170 + 50 * jitter({ x, y }, 6);
    return { x: x + out.x * far, y: y + out.y * far };
  });
}

function SeaHexes({ hexes }: { hexes: readonly Hex[] }) {
  const middles = hexes.map(({ at }) => pointOf(at));
  const d = middles.map(({ x, y }) => `M${x} ${y - 100}l86.6 50v100l-86.6 50-86.6-50v-100z`).join("");
  return (
    <>
      <path d={d} fill="none" stroke="#bfe6e2" stroke-width="2" stroke-opacity=".2" />
      <Waves at={middles.map((at) => ({ x: at.x + jitter(at) * 22, y: at.y + jitter(at, 1) * 26 }))} />
    </>
  );
}

function Sea({ chart }: { chart: Chart }) {
  const whole = coastOf(chart.map.hexes.map((hex) => hex.at));
  const coast = coastOf(chart.land.map((hex) => hex.at));
  const sailed = chart.sea.length > 0;
  return (
    <>
      <Band
        coast={whole}
        colour="#1c5c6a"
        offset={70}
        bays={40}
        wobble={22}
        seed={1}
        grow={sailed ? 100 : 190}
      />
      <Band
        coast={whole}
        colour="#236b78"
        offset={50}
        bays={34}
        wobble={13}
        seed={2}
        grow={sailed ? 10 : 110}
      />
      <Waves at={crestsOff(whole)} />
      <Band
        coast={coast}
        colour="#2d7a83"
        offset={42}
        bays={26}
        wobble={8}
        seed={3}
        grow={sailed ? 30 : 56}
      />
      <Band
        coast={coast}
        colour="#3e9093"
        offset={40}
        bays={22}
        wobble={6}
        seed={4}
        grow={sailed ? 12 : 26}
      />
      <SeaHexes hexes={chart.sea} />
      <Shore coast={coast} beach={sailed ? 11 : 19} />
    </>
  );
}

function Shore({ coast, beach }: { coast: Coast; beach: number }) {
  return (
    <>
      <Band coast={coast} colour="#6bb8b0" offset={beach + 22} bays={19} wobble={6} grow={4} />
      <path
        d={coastPath(coast, { ...SHORE, offset: beach + 18 })}
        fill="none"
        stroke="#fff"
        stroke-opacity=".5"
        stroke-width="1.8"
        stroke-linecap="round"
        stroke-dasharray="46 26 14 40 70 30"
      />
      <path
        d={coastPath(coast, { ...SHORE, offset: beach + 8 })}
        fill="#dcc18a"
        stroke="#eefaf2"
        stroke-width="4.5"
      />
      <path d={coastPath(coast, { ...SHORE, offset: beach })} fill="#efdcae" />
    </>
  );
}

/** Around a gold hex's token, and large enough to be seen on a phone. */
const GLINTS = [
  [0, -68],
  [-60, -30],
  [60, -22],
  [-50, 44],
  [44, 52],
] as const;

const glintsAt = ({ x, y }: Point) =>
  GLINTS.map(([dx, dy]) => `M${x + dx} ${y + dy}m0-20q3 17 20 20-17 3-20 20-3-17-20-20 17-3 20-20`).join("");

function Tile({ hex: { at, terrain } }: { hex: Hex }) {
  const point = pointOf(at);
  const mirror = jitter(point) > 0.1 ? "scale(-1 1)" : "";
  return (
    <Drawing
      box={[-88, -101, 176, 202]}
      markup={`<use href="#hex-${terrain}" x="-88" y="-101" width="176" height="202" transform="${mirror}"/>`}
      {...point}
      data-hex={at}
      data-terrain={terrain}
    />
  );
}

/** On a small board, the tiles' detail is toned down so that what stands on them shows. */
function Veils({ land }: { land: readonly Hex[] }) {
  const middles = (terrain: string) =>
    land.filter((hex) => hex.terrain === terrain).map(({ at }) => pointOf(at));
  return (
    <>
      {Object.entries(GROUND).map(([terrain, fill]) => (
        <path key={terrain} d={middles(terrain).map(tileAt).join("")} fill={fill} fill-opacity=".28" />
      ))}
      <path d={middles("gold").map(glintsAt).join("")} fill="#fff6b8" stroke="#7a4d00" stroke-width="2" />
    </>
  );
}

export function signMarkup({ trade }: Harbour): string {
  const [icon, rate] = trade === "any" ? ["anchor", "3:1"] : [`res-${trade}`, "2:1"];
  return `${figureMarkup("harbour")}<use href="#${icon}" x="-16" y="-26" width="32" height="32"/>
    <text y="24.5" ${fontOf("sans")} font-size="18" font-weight="700" text-anchor="middle"
      text-rendering="geometricPrecision" fill="#fffaf0">${rate}</text>`;
}

function HarbourSign({ harbour, chart, scale }: { harbour: Harbour; chart: Chart; scale: Scale }) {
  const sign = chart.mooring(harbour.at, scale.offshore);
  return (
    <g data-harbour={harbour.at} data-trade={harbour.trade}>
      {endsOf(harbour.at).map((corner) => (
        <g key={corner} transform={`${translate(pointOf(corner))}rotate(${bearing(pointOf(corner), sign)})`}>
          <Figure name="pier" />
        </g>
      ))}
      <Drawing box={[-35, -35, 70, 72]} markup={signMarkup(harbour)} {...sign} scale={scale.harbour} />
    </g>
  );
}

export function Scenery({ chart, scale }: { chart: Chart; scale: Scale }) {
  return (
    <>
      <Sea chart={chart} />
      {chart.land.map((hex) => (
        <Tile key={hex.at} hex={hex} />
      ))}
      {scale.small && <Veils land={chart.land} />}
      {chart.map.harbours.map((harbour) => (
        <HarbourSign key={harbour.at} harbour={harbour} chart={chart} scale={scale} />
      ))}
    </>
  );
}
