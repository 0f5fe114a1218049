/** Whose offers this player has muted. The table declines those, so it works whoever has the device in hand. */

import { stored } from "../../platform/browser/storage";
import { fleeting } from "../../platform/causes";
import { code, type GameView, seatKey } from "../../platform/net";
import { sharedAt } from "../../platform/net/tokens";
import type { Offer } from "../game/model";
import { askedOrders } from "../orders/asked";

export const MUTES = ["off", "turn", "game"] as const;
export type Mute = (typeof MUTES)[number];

/** Whether the dialog that sets them is open. */
export const choosingMutes = fleeting(false);

export function chooseMutes(): void {
  choosingMutes.value = true;
}

export function muteOf(view: GameView, seat: number): Mute {
  const mute = askedOrders(view)[0].muted.find((each) => each.seat === seat);
  if (!mute) return "off";
  return mute.turn == null ? "game" : mute.turn === view.turn.number ? "turn" : "off";
}

export function setMute(view: GameView, seats: readonly number[], mute: Mute): void {
  const [{ muted }, change] = askedOrders(view);
  const turn = mute === "turn" ? view.turn.number : null;
  const added = mute === "off" ? [] : seats.map((seat) => ({ seat, turn }));
  void change({ muted: [...muted.filter(({ seat }) => !seats.includes(seat)), ...added] });
}

/** Version 1.2 kept them in the browser: for each seat, "game" or the number of a turn. */
const keptHere = stored<Record<string, { game: number; seats: object } | undefined>>("offer-mutes", {});

export function handOverKeptMutes(view: GameView): void {
  const { [seatKey.peek()]: kept, ...others } = keptHere.peek();
  if (!kept) return;
  keptHere.value = others;
  const muted = Object.entries(kept.seats).map(([seat, until]) => ({
    seat: Number(seat),
    turn: until === "game" ? null : until,
  }));
  if (kept.game === view.game) void askedOrders(view)[1]({ muted });
}

/** A shared device is passed to whoever has an offer, so there even one that they cannot pay is answered by hand. */
export const showsUnpayable = (): boolean => sharedAt(code.value).length > 0;

/** A counter answers the player's own offer, so it is never muted. */
export const isMuted = (view: GameView, { seat, counters }: Pick<Offer, "seat" | "counters">): boolean =>
  counters === null && muteOf(view, seat) !== "off";
