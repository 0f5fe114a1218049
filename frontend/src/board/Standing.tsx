/** What stands on the tiles: tokens, the robber and the pirate, and the players' pieces. */

import { Fragment } from "preact";
import { useRef } from "preact/hooks";
import { Drawing, Figure, PieceShape, TokenShape } from "../art";
import { memoByValue } from "../ui";
import { drop } from "../ui/animate";
import type { Chart } from "./chart";
import { type Point, pointOf, slopeOf, tileAt } from "./geometry";
import type { Scale } from "./scale";
import type { BuiltPiece, Piece, Place } from "./types";

/** The token makes room for the robber, who never stands over the number. */
export function Tokens({ chart, scale, robber }: { chart: Chart; scale: Scale; robber?: Place | null }) {
  return chart.land.map(({ at, token }) => {
    const { x, y } = pointOf(at);
    const robbed = at === robber;
    return (
      token && (
        <Fragment key={at}>
          {robbed && <path d={tileAt({ x, y })} fill="#e9e4d8" fill-opacity=".5" />}
          <TokenShape
            number={token}
            data-at={at}
            x={robbed ? x + 12 * scale.token : x}
            y={y + 4}
            scale={scale.token}
          />
        </Fragment>
      )
    );
  });
}

/** Where the robber or the pirate stands on a hex. */
export function footing(chart: Chart, at: Place, scale: Scale): Point {
  const { x, y } = pointOf(at);
  return { x: chart.around(at)[0]?.token ? x - 35 * scale.figure : x, y: y - 2 };
}

interface OutlawProps {
  name: "robber" | "pirate";
  at: Place;
  chart: Chart;
  scale: Scale;
}

export function Outlaw({ name, at, chart, scale }: OutlawProps) {
  const { x, y } = footing(chart, at, scale);
  return (
    <g class="outlaw" data-piece={name} data-at={at} style={{ transform: `translate(${x}px, ${y}px)` }}>
      {/* The key restarts the fade that stands in for the walk under reduced motion. */}
      <Figure key={at} name={name} scale={scale.figure} />
    </g>
  );
}

/** How a piece is sized and turned for its place. */
export function poseOf({ kind, at, colour }: BuiltPiece, scale: Scale) {
  if (kind !== "road") return { kind, colour, scale: scale.building };
  return { kind, colour, scale: scale.road, body: `rotate(${slopeOf(at)})scale(${1.1 / scale.road} 1)` };
}

function dropIn(piece: SVGImageElement | null): void {
  if (piece) drop(piece);
}

const Built = memoByValue(({ piece, scale, isNew }: { piece: Piece; scale: Scale; isNew: boolean }) => {
  const { kind, at } = piece;
  const shared = {
    ref: isNew && !("still" in piece) ? dropIn : undefined,
    ...pointOf(at),
    "data-piece": kind,
    "data-at": at,
  };
  if ("drawing" in piece) return <Drawing {...shared} {...piece.drawing} />;
  return <PieceShape {...shared} {...poseOf(piece, scale)} data-colour={piece.colour} />;
});

const keyOf = ({ kind, at }: Piece) => `${kind} ${at}`;

/** Pieces that arrive after the first drawing drop into place. */
export function Pieces({ pieces, scale }: { pieces: readonly Piece[]; scale: Scale }) {
  const drawn = useRef<Set<string> | null>(null);
  const before = drawn.current;
  drawn.current = new Set(pieces.map(keyOf));
  return (
    <g class="built">
      {pieces.map((piece) => (
        <Built key={keyOf(piece)} piece={piece} scale={scale} isNew={before?.has(keyOf(piece)) === false} />
      ))}
    </g>
  );
}
