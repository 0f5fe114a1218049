/** The view's types under short names, and plain look-ups in it. There are no rules here. */

import type { Colour } from "../../art";
import type { GameView, Schemas } from "../../platform/net";

export type Legal = Schemas["LegalMove"];
export type Buildable = Exclude<Schemas["PriceTag"]["item"], "card">;
export type Offer = Schemas["Offer"];

export interface Seated {
  name: string;
  colour: Colour;
}

/** What the panels show. A live view is one, and so is a frame of a replay. */
export interface Scene
  extends Pick<GameView, "rules" | "pieces" | "players" | "awards" | "turn" | "modules"> {
  /** In a replay, the secrets of each seat whose cards are open. */
  open?: readonly (GameView["secrets"] | undefined)[];
  seats: readonly Seated[];
}

const NOBODY: Seated = { name: "?", colour: "ivory" };

export const seatAt = (seats: readonly Seated[], seat: number | null): Seated => seats[seat ?? -1] ?? NOBODY;

export function legalOf<Kind extends Legal["do"]>(view: Pick<GameView, "legal">, ...kinds: Kind[]) {
  return view.legal.filter((move): move is Extract<Legal, { do: Kind }> => kinds.includes(move.do as Kind));
}

export const can = (view: GameView, ...kinds: Legal["do"][]): boolean => legalOf(view, ...kinds).length > 0;

export const isMyTurn = (view: GameView): boolean => view.seat !== null && view.turn.seat === view.seat;

/** A turn that a module puts between the main ones. Its words are under its `kind`. */
export const isExtraTurn = ({ turn }: Scene): boolean => turn.kind !== "setup" && turn.kind !== "main";

export const isOverLimit = (view: GameView): boolean => view.players[view.seat ?? -1]?.over_limit ?? false;

export const waitsFor = (scene: Scene, seat: number | null): boolean =>
  scene.turn.waiting.some((wait) => wait.seat === seat);

export const hasSea = (view: GameView): boolean => view.board.hexes.some((hex) => hex.terrain === "sea");

/** The seats in order of play, or as they sit until that is known. */
export const inOrder = ({ turn, players }: Scene): readonly number[] =>
  turn.order.length ? turn.order : players.map((_, seat) => seat);
