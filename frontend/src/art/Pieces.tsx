import type { ComponentProps } from "preact";
import { type PictureProps, Print } from "./Icon";
import { imageOf } from "./images";
import { type Colour, type OwnPiece, type PieceKind, PLAYER_COLOURS } from "./names";

/** Each symbol's viewBox: drawn in this box, its origin is the point where it stands. */
const BOXES = {
  settlement: [-26, -27, 52, 54],
  city: [-32, -35, 64, 66],
  road: [-40, -14, 80, 28],
  ship: [-30, -31, 60, 60],
  robber: [-30, -40, 60, 80],
  pirate: [-38, -38, 76, 74],
  harbour: [-35, -35, 70, 72],
  pier: [0, -8, 64, 16],
  spot: [-32, -32, 64, 64],
} as const;

const EMBLEM_BOXES: Record<OwnPiece, [x: number, y: number, size: number]> = {
  settlement: [-8.5, -2.5, 17],
  city: [0, 1, 18],
  road: [-5.5, -5.8, 11],
  ship: [-2.5, -10.5, 13],
};

const isOwnPiece = (kind: PieceKind): kind is OwnPiece => kind in EMBLEM_BOXES;

type Box = readonly [x: number, y: number, width: number, height: number];

/** Holds any piece, turned any way. */
const PIECE_BOX: Box = [-46, -46, 92, 92];

const placed = (symbol: string, [x, y, width, height]: Box, colour = "") =>
  `<use href="#${symbol}" x="${x}" y="${y}" width="${width}" height="${height}" color="${colour}"/>`;

function emblemMarkup(colour: Colour, [x, y, size]: [number, number, number]): string {
  const { emblem, ink } = PLAYER_COLOURS[colour];
  return placed(`em-${emblem}`, [x, y, size, size], ink);
}

export interface Placing {
  /** Where its origin stands, and how much it is enlarged. A transform would cost the browser more at each frame. */
  x?: number;
  y?: number;
  scale?: number;
}

export interface DrawingProps extends Placing, Omit<ComponentProps<"image">, keyof Placing> {
  box: Box;
  markup: string;
}

/** A drawing as one element of an SVG. */
export function Drawing({ box, markup, x = 0, y = 0, scale = 1, ...rest }: DrawingProps) {
  const [left, top, width, height] = box;
  return (
    <image
      href={imageOf(box.join(" "), markup)}
      x={x + left * scale}
      y={y + top * scale}
      width={width * scale}
      height={height * scale}
      {...rest}
    />
  );
}

export const figureMarkup = (name: keyof typeof BOXES): string => placed(name, BOXES[name]);

export function Figure({ name, ...placing }: Placing & { name: keyof typeof BOXES }) {
  return <Drawing box={BOXES[name]} markup={figureMarkup(name)} {...placing} />;
}

/** The transform `body` applies to the body alone, so that a turned road's emblem stays upright. */
export function pieceMarkup(kind: PieceKind, colour: Colour, body = ""): string {
  if (!isOwnPiece(kind)) return placed(`module-${kind}`, PIECE_BOX, PLAYER_COLOURS[colour].fill);
  const figure = `<g transform="${body}">${placed(kind, BOXES[kind], PLAYER_COLOURS[colour].fill)}</g>`;
  return figure + emblemMarkup(colour, EMBLEM_BOXES[kind]);
}

export interface PieceShapeProps extends Omit<DrawingProps, "box" | "markup"> {
  kind: PieceKind;
  colour: Colour;
  body?: string;
}

/** A piece with its owner's emblem, for use inside an SVG. */
export function PieceShape({ kind, colour, body, ...rest }: PieceShapeProps) {
  return <Drawing box={PIECE_BOX} markup={pieceMarkup(kind, colour, body)} {...rest} />;
}

export function PieceIcon({ kind, colour, ...picture }: PictureProps & { kind: PieceKind; colour: Colour }) {
  return (
    <Print
      viewBox={kind === "settlement" ? "-30 -31 60 60" : "-34 -36 68 68"}
      markup={pieceMarkup(kind, colour, kind === "road" ? "rotate(-35)scale(1 1.15)" : "")}
      {...picture}
    />
  );
}

export const AVATAR_BOX = "-21 -21 42 42";

export function avatarMarkup(colour: Colour): string {
  const { fill, emblem } = PLAYER_COLOURS[colour];
  // A triangle's weight is low in its box, so it is lifted to look centred.
  const top = emblem === "triangle" ? -13 : -11.5;
  const disc = `<circle r="19.5" fill="${fill}" stroke="#2b2320" stroke-width="1.8"/>`;
  return disc + emblemMarkup(colour, [-11.5, top, 23]);
}

/** A player's round avatar. */
export function Emblem({ colour, ...picture }: PictureProps & { colour: Colour }) {
  return <Print viewBox={AVATAR_BOX} markup={avatarMarkup(colour)} {...picture} />;
}
