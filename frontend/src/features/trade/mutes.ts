/** Whose offers this player has muted. The browser keeps it, for each seat, until that game ends. */

import { stored } from "../../platform/browser/storage";
import { fleeting } from "../../platform/causes";
import { code, type GameView, seatKey } from "../../platform/net";
import { sharedAt } from "../../platform/net/tokens";
import type { Offer } from "../game/model";

export const MUTES = ["off", "turn", "game"] as const;
export type Mute = (typeof MUTES)[number];

/** For each seat, "game" or the number of the turn in which it is muted. */
type BySeat = Record<number, number | "game" | undefined>;

const mutes = stored<Record<string, { game: number; seats: BySeat } | undefined>>("offer-mutes", {});

/** Whether the dialog that sets them is open. */
export const choosingMutes = fleeting(false);

export function chooseMutes(): void {
  choosingMutes.value = true;
}

function bySeat(view: GameView): BySeat {
  const kept = mutes.value[seatKey.value];
  return (kept?.game === view.game && kept.seats) || {};
}

export function muteOf(view: GameView, seat: number): Mute {
  const until = bySeat(view)[seat];
  if (until === "game") return "game";
  return until === view.turn.number ? "turn" : "off";
}

export function setMute(view: GameView, seats: readonly number[], mute: Mute): void {
  const until = { off: undefined, turn: view.turn.number, game: "game" as const }[mute];
  const changed = { ...bySeat(view), ...Object.fromEntries(seats.map((seat) => [seat, until])) };
  mutes.value = { ...mutes.value, [seatKey.value]: { game: view.game, seats: changed } };
}

/** A shared device is passed to whoever has an offer, so there each offer is shown, and answered by hand. */
export const showsEveryOffer = (): boolean => sharedAt(code.value).length > 0;

/** A counter answers the player's own offer, so it is never muted. */
export const isMuted = (view: GameView, { seat, counters }: Pick<Offer, "seat" | "counters">): boolean =>
  counters === null && !showsEveryOffer() && muteOf(view, seat) !== "off";
