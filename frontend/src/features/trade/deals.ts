/** The open offers as this player meets them: one deal for each partner, read from the player's side. */

import type { GameView, Move, TableEvent } from "../../platform/net";
import { type Cards, holds, size } from "../game/cards";
import { legalOf, type Offer } from "../game/model";
import { isMuted, showsUnpayable } from "./mutes";

/** In the order in which they matter. `agreed`: the player has said yes, and the partner decides. */
const STATES = ["accepted", "counter", "offer", "asking", "agreed", "waiting", "declined"] as const;

export interface Deal {
  offer: number;
  partner: number;
  state: (typeof STATES)[number];
  give: Cards;
  get: Cards;
  sideDeal: boolean;
  /** Accepts it, or closes it. */
  take?: Move;
  decline?: Extract<Move, { do: "decline_offer" }>;
  withdraw?: Move;
  canCounter?: boolean;
  /** The player lacks the cards that the partner asks for. */
  unpayable?: boolean;
}

/** An offer that asks for proposals can be paid with any card. */
export const canPay = (view: GameView, { get }: Pick<Offer, "get">): boolean =>
  size(view.hand) > 0 && holds(view.hand, get);

export const awaitsAnswer = ({ seat }: GameView, { to, accepted, declined, countered }: Offer): boolean =>
  seat !== null && to.includes(seat) && ![...accepted, ...declined, ...countered].includes(seat);

/** Whether an event may call for the player's attention: all do but offers that are muted, or that they cannot pay. */
export const mayInterrupt = (view: GameView, event: TableEvent): boolean =>
  event.type !== "offered" ||
  !event.to.includes(view.seat ?? -1) ||
  (canPay(view, event) && !isMuted(view, event));

function repliesTo(view: GameView, mine: Offer): Deal[] {
  const { id, give, get } = mine;
  return mine.to
    .filter((partner) => !mine.countered.includes(partner))
    .map((partner) => ({
      offer: id,
      partner,
      give,
      get,
      sideDeal: mine.side_deal,
      state: mine.accepted.includes(partner)
        ? "accepted"
        : mine.declined.includes(partner)
          ? "declined"
          : "waiting",
      take: legalOf(view, "close_trade").find((move) => move.offer === id && move.partner === partner),
      withdraw: legalOf(view, "withdraw_offer").find((move) => move.offer === id),
    }));
}

function stateOf(theirs: Offer, me: number): Deal["state"] {
  if (theirs.accepted.includes(me)) return "agreed";
  if (!size(theirs.give) || !size(theirs.get)) return "asking";
  return theirs.counters === null ? "offer" : "counter";
}

function received(view: GameView, theirs: Offer, me: number): Deal[] {
  if (!theirs.to.includes(me) || theirs.countered.includes(me)) return [];
  if (isMuted(view, theirs) && !theirs.accepted.includes(me)) return [];
  const unpayable = !canPay(view, theirs);
  // The page declines an unpayable offer by itself, and the player may still want to counter it.
  if (theirs.declined.includes(me) && !unpayable) return [];
  const forIt = ({ offer }: { offer: number }) => offer === theirs.id;
  return [
    {
      offer: theirs.id,
      partner: theirs.seat,
      state: stateOf(theirs, me),
      give: theirs.get,
      get: theirs.give,
      sideDeal: theirs.side_deal,
      take: legalOf(view, "accept_offer").find(forIt),
      decline: legalOf(view, "decline_offer").find(forIt),
      canCounter: legalOf(view, "counter_offer").some(forIt),
      unpayable,
    },
  ];
}

export function dealsOf(view: GameView): Deal[] {
  const me = view.seat;
  if (me === null || view.paused !== null) return [];
  return view.offers
    .flatMap((offer) => (offer.seat === me ? repliesTo(view, offer) : received(view, offer, me)))
    .sort(
      (a, b) =>
        Number(!!a.unpayable) - Number(!!b.unpayable) || STATES.indexOf(a.state) - STATES.indexOf(b.state),
    );
}

/** For a list in which an offer that waits for several seats is there once. */
export const isFirstOfItsOffer = (deal: Deal, at: number, all: readonly Deal[]): boolean =>
  deal.state !== "waiting" || all.findIndex(({ offer }) => offer === deal.offer) === at;

/** The deals to show while the trade sheet is closed. */
export function pressingDeals(view: GameView): Deal[] {
  if (view.turn.step !== "act") return [];
  return dealsOf(view)
    .filter(
      ({ state, unpayable, decline }) =>
        state !== "declined" && (!unpayable || (showsUnpayable() && decline)),
    )
    .filter(isFirstOfItsOffer);
}
