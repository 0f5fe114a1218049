import type { Piece } from "../../board";
import { type Scene, seatAt } from "./model";
import { askModules, modules } from "./modules";

const PILES = { road: "roads", settlement: "settlements", city: "cities" } as const;

/** The pieces, which come by seat, and the modules' own, as the list that the board takes. */
export function piecesOf(scene: Scene): Piece[] {
  const built = scene.pieces.flatMap((placed, seat) =>
    (Object.keys(PILES) as (keyof typeof PILES)[]).flatMap((kind) =>
      placed[PILES[kind]].map((at) => ({ kind, at, colour: seatAt(scene.seats, seat).colour })),
    ),
  );
  return [...built, ...modules.value.flatMap((module) => module.pieces?.(scene) ?? [])];
}

/** What a module says of a kind of piece that it lets players build. */
export const moduleBuild = (kind: string) => askModules((module) => module.builds?.[kind]);
