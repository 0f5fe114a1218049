/** The trade that the player is putting together. */

import type { Resource } from "../../art";
import { fleeting } from "../../platform/causes";
import type { GameView } from "../../platform/net";
import { adding, type Cards, cardsBy, countOf, size } from "../game/cards";
import { can, waitsFor } from "../game/model";
import { sheet } from "../game/state";

export type Side = "give" | "get";

export interface Draft extends Record<Side, Cards> {
  /** Empty for the usual addressees: everyone, or whoever's turn it is. */
  to: readonly number[];
  /** The player has stepped into a side deal, which goes to nobody until they choose. */
  aside: boolean;
  /** The offer that this one answers. */
  counters: number | null;
  /** The cards that the player is saving, which the bank's quote leaves alone. */
  keep: Cards;
  /** It has gone out as it is. Only a draft that has not is kept for later. */
  sent: boolean;
  /** The picker is open over an offer that is out. */
  unfolded: boolean;
}

const BLANK: Draft = {
  give: {},
  get: {},
  to: [],
  aside: false,
  counters: null,
  keep: {},
  sent: false,
  unfolded: false,
};

export const draft = fleeting(BLANK);

export const canTrade = (view: GameView): boolean => can(view, "offer", "trade_bank");

/** While the table waits for others, a trade can be put together even if it cannot be sent yet. */
export const canDraft = (view: GameView): boolean =>
  canTrade(view) ||
  (view.turn.round > 0 && view.turn.step !== "over" && view.paused === null && !waitsFor(view, view.seat));

export function dropDraft(): void {
  draft.value = BLANK;
}

export function openTrade(start?: Partial<Draft>): void {
  draft.value = start ? { ...BLANK, ...start } : BLANK;
  sheet.value = "trade";
}

/** Opens the sheet on the unsent draft, or else on the player's latest offer, if they have one out. */
export function resumeTrade(view: GameView): void {
  const kept = draft.peek();
  const mine = view.offers.findLast(({ seat }) => seat === view.seat);
  const everyone = mine?.to.length === view.players.length - 1;
  const isUnsent = !kept.sent && size(kept.give) + size(kept.get) > 0;
  openTrade(
    isUnsent ? kept : mine && { give: mine.give, get: mine.get, to: everyone ? [] : mine.to, sent: true },
  );
}

export function amend(change: Partial<Draft>): void {
  const [before, after] = [draft.peek(), { ...draft.peek(), sent: false, ...change }];
  // Each move brings the draft up to date, and nearly always leaves it as it was.
  if (JSON.stringify(after) !== JSON.stringify(before)) draft.value = after;
}

const held = (view: GameView, cards: Cards): Cards =>
  cardsBy((resource) => Math.min(countOf(cards, resource), countOf(view.hand, resource)));

/** Takes out of the draft the cards that have left the hand, and the offer that it answered if that is gone. */
export function refreshDraft(view: GameView): void {
  const { give, counters, sent } = draft.peek();
  amend({
    give: held(view, give),
    counters: view.offers.some(({ id }) => id === counters) ? counters : null,
    sent,
  });
}

/** Starts from the terms that were offered, less the cards that the player does not have. */
export function openCounter(view: GameView, offer: number, { give, get }: Record<Side, Cards>): void {
  openTrade({ give: held(view, give), get, counters: offer });
}

/** A tap adds a card, or takes one back if that resource is on the other side. */
export function addCard(view: GameView, side: Side, resource: Resource): void {
  const current = draft.peek();
  const other = side === "give" ? "get" : "give";
  const most = side === "give" ? countOf(view.hand, resource) : view.board.supply.bank;
  // Cards that pass through the terms of an offer that is out must not fold the picker under the finger.
  const change = (row: Side, by: number) =>
    amend({ [row]: adding(current[row], resource, by), unfolded: true });
  if (countOf(current[other], resource)) change(other, -1);
  else if (countOf(current[side], resource) < most) change(side, 1);
}
