/** What the board points at: targets, barred hexes, the ghost piece, a pending one and highlights. */

import { Figure, type IconName, isRaider, PieceShape, PLAYER_COLOURS } from "../art";
import type { Choice } from "./Choices";
import type { Chart } from "./chart";
import { type Point, pointOf, shapeOf, slopeOf, tileAt, translate } from "./geometry";
import { footing, poseOf } from "./Standing";
import type { Scale } from "./scale";
import type { Ghost, Place, Target } from "./types";

type Located<T> = T & { point: Point };

const TILE_PATH = tileAt({ x: 0, y: 0 });

const GOLD = "#ffd75e";
const GLOW = "#fffbe0";
const DEEP = "#154955";

/** Targets that ring a thing which is already there, rather than mark an empty place. */
const RINGED = new Set(["city", "move", "swap"]);
const isRinged = ({ kind, onPiece }: Target) => onPiece || RINGED.has(kind);

/** The part of a target that pulses. */
function Halo({ point, scale, ...target }: Located<Target> & { scale: Scale }) {
  const { at } = target;
  const centre = { cx: point.x, cy: point.y };
  if (shapeOf(at) === "hex")
    return (
      <path d={tileAt(point)} fill={GLOW} fill-opacity=".2" stroke={GOLD} stroke-width={7 * scale.spot} />
    );
  if (isRinged(target))
    return (
      <circle
        {...centre}
        r={35 * scale.spot}
        fill="none"
        stroke={GLOW}
        stroke-width="15"
        stroke-opacity=".7"
      />
    );
  return (
    <circle {...centre} r={(shapeOf(at) === "edge" ? 22 : 30) * scale.spot} fill={GLOW} fill-opacity=".55" />
  );
}

function SpotShape(target: Target) {
  const { at, kind } = target;
  if (isRinged(target)) {
    return (
      <g fill="none">
        <circle r="35" stroke={DEEP} stroke-width="7.5" />
        <circle r="35" stroke={GOLD} stroke-width="4" />
        {kind === "city" && <path d="M22-22l8-9 8 9M22-14l8-9 8 9" stroke={DEEP} stroke-width="7.5" />}
        {kind === "city" && <path d="M22-22l8-9 8 9M22-14l8-9 8 9" stroke="#fff" stroke-width="3.4" />}
      </g>
    );
  }
  return (
    <>
      <circle r="13.5" fill={DEEP} stroke={GOLD} stroke-width="3.2" />
      {kind === "road" ? (
        <path d="M-6 0H6" transform={`rotate(${slopeOf(at)})`} stroke="#fff" stroke-width="4" />
      ) : (
        <path
          d={kind === "ship" ? "M-7 3H7L4 7H-4ZM-2-8 5 0H-2Z" : "M-6-1.5h4.5V-6h3v4.5H6v3H1.5V6h-3V1.5H-6Z"}
          fill="#fff"
        />
      )}
    </>
  );
}

function Spot({ point, scale, ...target }: Located<Target> & { scale: Scale }) {
  const { at } = target;
  if (shapeOf(at) === "hex") {
    return (
      <g fill="none">
        <path d={tileAt(point)} stroke={DEEP} stroke-width={12 * scale.spot} />
        <path d={tileAt(point)} stroke={GOLD} stroke-width={7 * scale.spot} />
      </g>
    );
  }
  if (shapeOf(at) === "corner" && !isRinged(target))
    return <Figure name="spot" {...point} scale={scale.spot} />;
  return (
    <g transform={`${translate(point)}scale(${scale.spot})`}>
      <SpotShape {...target} />
    </g>
  );
}

/** A round sign above a hex's token. */
function Sign({ icon, fill, scale }: { icon: IconName; fill: string; scale: Scale }) {
  return (
    <g transform={`translate(0 -56)scale(${scale.spot})`} style={{ color: "#fbf5e6" }}>
      <circle r="15" fill={fill} />
      <use href={`#${icon}`} x="-10" y="-11" width="20" height="20" />
    </g>
  );
}

function BarredMark({ point, scale }: { point: Point; scale: Scale }) {
  return (
    <g transform={translate(point)}>
      <path d={TILE_PATH} fill="#103942" fill-opacity=".42" />
      <Sign icon="ui-lock" fill="#103942" scale={scale} />
    </g>
  );
}

/** More spots than this, as in the set-up, would hide the island unless they were drawn smaller. */
const CROWD = 20;

/** The marks of the choices, by layer. A hex is marked under the pieces, which say whom the robber would rob. */
export function marksOf(chart: Chart, choices: readonly Choice[], scale: Scale) {
  const targets = choices.flatMap(({ target, point }) => (target ? [{ ...target, point }] : []));
  const hexes = targets.filter(({ at }) => shapeOf(at) === "hex");
  const sites = targets.filter(({ at }) => shapeOf(at) !== "hex");
  const barred = choices.filter(({ at, target }) => !target && chart.landAround(at).length > 0);
  const sized = sites.length > CROWD ? { ...scale, spot: scale.spot * 0.7 } : scale;
  return {
    underPieces: [
      ...barred.map(({ at, point }) => <BarredMark key={at} point={point} scale={scale} />),
      ...hexes.map((hex) => <Spot key={hex.at} {...hex} scale={scale} />),
    ],
    halos: targets.map((target) => <Halo key={target.at} {...target} scale={sized} />),
    overPieces: sites.map((site) => <Spot key={site.at} {...site} scale={sized} />),
  };
}

export function Warning({ at, scale }: { at: Place; scale: Scale }) {
  return (
    <g transform={translate(pointOf(at))} data-warning={at}>
      <Sign icon="ui-warning" fill="#b3301f" scale={scale} />
    </g>
  );
}

export function GhostPiece({ ghost, chart, scale }: { ghost: Ghost; chart: Chart; scale: Scale }) {
  const { kind, at, colour } = ghost;
  if (isRaider(kind)) {
    return (
      <g>
        <path
          transform={`${translate(pointOf(at))}scale(.82)`}
          d={TILE_PATH}
          fill="#fff"
          fill-opacity=".15"
          stroke="#fff"
          stroke-width={7 * scale.spot}
        />
        <g opacity=".8">
          <Figure name={kind} {...footing(chart, at, scale)} scale={scale.figure} />
        </g>
      </g>
    );
  }
  const radius = (kind === "settlement" ? 31 : 37) * Math.min(scale.building, 1.3);
  // Ivory would vanish against the white disc.
  const ring = colour === "ivory" ? "#2b2320" : PLAYER_COLOURS[colour].fill;
  return (
    <g transform={translate(pointOf(at))}>
      <circle r={radius + 12} fill="#fff" fill-opacity=".4" />
      <circle
        r={radius}
        fill="#fff"
        fill-opacity=".95"
        stroke={ring}
        stroke-width="4.5"
        pathLength="28"
        stroke-dasharray="1"
      />
      <g opacity=".75" transform="scale(.9)">
        <PieceShape {...poseOf({ kind, at, colour }, scale)} />
      </g>
    </g>
  );
}

/** A turning ring around a piece that the table has not stored yet. */
export function PendingRing({ at, scale }: { at: Place; scale: Scale }) {
  const r = shapeOf(at) === "hex" ? 78 : 40 * Math.min(scale.building, 1.3);
  return (
    <g data-pending={at} transform={translate(pointOf(at))}>
      <g class="board-pending" fill="none" stroke-dasharray="1">
        <circle r={r} pathLength="16" stroke={DEEP} stroke-width={9 * scale.spot} />
        <circle r={r} pathLength="16" stroke="#fff" stroke-width={5 * scale.spot} />
      </g>
    </g>
  );
}

export function Highlight({ at, point, scale }: { at: Place; point: Point; scale: Scale }) {
  const outline = (stroke: string, width: number) =>
    shapeOf(at) === "hex" ? (
      <path d={TILE_PATH} stroke={stroke} stroke-width={width * scale.spot} />
    ) : (
      <circle r={42 * scale.spot} stroke={stroke} stroke-width={width * scale.spot} />
    );
  return (
    <g class="board-highlight" data-highlight={at} transform={translate(point)} fill="none">
      {outline("#2b2320", 11)}
      {outline("#fff", 6.5)}
    </g>
  );
}
