import type { Colour, PieceKind, Resource, Terrain } from "../art";

/** A hex ("0,0"), a corner ("0,0,N") or an edge ("0,0,NE"), named as in the game record. */
export type Place = string;

export interface Hex {
  at: Place;
  terrain: Terrain;
  token?: number | null;
}

export interface Harbour {
  at: Place;
  trade: Resource | "any";
}

export interface BoardMap {
  hexes: readonly Hex[];
  harbours: readonly Harbour[];
}

export interface BuiltPiece {
  kind: PieceKind;
  at: Place;
  colour: Colour;
}

/** A module's piece, which brings its own SVG. `box` is around its place, in units of which a hex's side has 100. */
export interface DrawnPiece {
  kind: string;
  at: Place;
  /** It is part of the ground, so it does not drop into place. */
  still?: boolean;
  /** On a hex: what a player should know before building beside it. */
  note?: string;
  drawing: { box: [x: number, y: number, width: number, height: number]; markup: string };
}

export type Piece = BuiltPiece | DrawnPiece;

export interface Ghost extends Omit<BuiltPiece, "kind"> {
  kind: PieceKind | "robber" | "pirate";
}

/** `route` takes a road or a ship, `move` is a ship to lift, and `swap` is for laying the map. */
export type TargetKind = Ghost["kind"] | "route" | "move" | "swap";

export interface Target {
  at: Place;
  kind: TargetKind;
  /** What is put here goes on a piece that is already there. */
  onPiece?: boolean;
}

export interface Barred {
  at: Place;
  reason: string;
}

export type Via = "mouse" | "touch" | "keyboard";
