/** The board as it will be once the table has stored this player's move. */

import { type Colour, isRaider } from "../../../art";
import type { Piece, Place } from "../../../board";
import type { Placement } from "../../../features/game/state";
import { figureOf, placeOf } from "./placing";

export interface Figures {
  pieces: readonly Piece[];
  robber: Place;
  pirate: Place | null;
  /** Where the piece stands that is not stored yet. */
  pending?: Place;
}

export function withPending(stored: Figures, move: Placement, colour: Colour): Figures {
  const [kind, at] = [figureOf(move), placeOf(move)];
  // The move's update can come before its answer.
  if (isRaider(kind)) return stored[kind] === at ? stored : { ...stored, [kind]: at, pending: at };
  if (stored.pieces.some((piece) => piece.at === at && piece.kind === kind)) return stored;
  // A city takes its settlement's place, and a moved ship leaves its own.
  const left = kind === "city" ? "settlement" : kind;
  const staying = stored.pieces.filter(
    (piece) => !("at" in move && piece.at === move.at && piece.kind === left),
  );
  return { ...stored, pieces: [...staying, { kind, at, colour }], pending: at };
}
