/** From the legal moves to the places that light up, and from a picked place back to a move. */

import type { Ghost, Target, Via } from "../../../board";
import { type Buildable, can, legalOf } from "../../../features/game/model";
import { moduleBuild } from "../../../features/game/pieces";
import { act, type Intent, intend, lift, type Placement, placed } from "../../../features/game/state";
import type { GameView, Move } from "../../../platform/net";

const PLACING = /^(build|move)_/;

export const isPlacement = (move: Move): move is Placement => PLACING.test(move.do);

/** A move that is made on the board is named after what it puts there. */
export const figureOf = (move: Placement): Ghost["kind"] => move.do.replace(PLACING, "");

export const placeOf = (move: Placement): string => ("to" in move ? move.to : move.at);

/** The kinds of piece whose sites glow: the one that was chosen, or else buildings before routes. */
export function piecesShown(view: GameView, intent: Intent): Buildable[] {
  const possible = (...kinds: Buildable[]) => kinds.filter((kind) => can(view, `build_${kind}`));
  if (intent.kind === "build" && possible(intent.piece).length) return [intent.piece];
  if (intent.kind !== "idle" && intent.kind !== "build") return [];
  const buildings = possible("settlement", "city");
  return buildings.length ? buildings : possible("road", "ship");
}

function placements(view: GameView, intent: Intent): Placement[] {
  if (intent.kind === "sail") return legalOf(view, "move_ship").filter(({ at }) => at === intent.from);
  const builds = piecesShown(view, intent).map((kind) => `build_${kind}` as const);
  return legalOf(view, "move_robber", "move_pirate", ...builds);
}

export function targetsOf(view: GameView, intent: Intent): Target[] {
  const kinds = new Map<string, Target["kind"]>();
  if (intent.kind === "sail" && intent.from === null) {
    for (const { at } of legalOf(view, "move_ship")) kinds.set(at, "move");
  }
  for (const move of placements(view, intent)) {
    const known = kinds.get(placeOf(move));
    kinds.set(placeOf(move), known && known !== figureOf(move) ? "route" : figureOf(move));
  }
  return [...kinds].map(([at, kind]) => ({ at, kind, onPiece: moduleBuild(kind)?.onPiece }));
}

/** A mouse or a key has shown the piece before the press. A finger sees it only now, and must confirm. */
export function pickTarget(view: GameView, intent: Intent, target: Target, via: Via): void {
  if (target.kind === "move") {
    intend({ kind: "sail", from: target.at });
    return;
  }
  const moves = placements(view, intent).filter((move) => placeOf(move) === target.at);
  if (moves[0] && moves.length === 1 && via !== "touch") {
    lift();
    void act(moves[0]);
  } else {
    placed.value = moves;
  }
}
