/** Which phrases suit the moment. */

import { RESOURCES } from "../../art";
import type { LogEntry, TableEvent, TableView } from "../../platform/net";
import { countOf } from "../game/cards";
import { isMyTurn } from "../game/model";
import { isSpoken, type Phrase } from "../log/spoken";

/** A move is worth a word for this many entries of the log. */
const RECENT_MOVES = 4;

function about(event: TableEvent, me: number | null): Phrase[] {
  switch (event.type) {
    case "stolen":
      if (event.seat === me) return ["sorry", "thanks"];
      return event.victim === me ? ["why_me", "revenge"] : ["ha_ha"];
    case "monopolised":
      if (event.seat === me) return ["sorry", "thanks"];
      return event.taken[me ?? -1] ? ["oh_no", "revenge"] : ["ha_ha"];
    case "discarded":
      return [event.seat === me ? "oh_no" : "ha_ha"];
    case "traded":
      return event.seat === me || event.partner === me ? ["thanks"] : [];
    case "award_moved":
      if (event.seat === me) return event.previous === null ? [] : ["sorry"];
      return event.previous === me && me !== null ? ["revenge", "well_done"] : ["well_done"];
    case "built":
      return event.seat !== me && event.piece === "city" ? ["well_done"] : [];
    default:
      return [];
  }
}

function usual(view: TableView): Phrase[] {
  if (view.status === "lobby") return ["hello", "one_moment", "yes", "no"];
  if (view.status === "finished") return ["well_played", "one_more", "lucky", "well_done"];
  if (view.turn.round === 0) return ["good_luck", "hello", "well_done", "one_moment"];
  const { hand } = view;
  if (!isMyTurn(view) || !hand) {
    const robbing = hand && view.turn.step === "robber";
    return [...(robbing ? (["not_me"] as const) : []), "well_done", "ha_ha", "lucky", "your_turn"];
  }
  // Only the active player may bargain with everybody, so only they are offered a card to ask for.
  const lacking = RESOURCES.findLast((each) => !countOf(hand, each));
  return [...(lacking ? [`need_${lacking}` as const] : []), "one_moment", "ha_ha", "thanks", "lucky"];
}

/** The likeliest first: an answer to an offer, a word on what has just happened, and then what always fits. */
export function phrasesFor(view: TableView, log: readonly LogEntry[]): Phrase[] {
  if (view.status !== "playing") return usual(view);
  const { seat } = view.me;
  const moves = log.slice(-40).filter(({ events }) => !events.some(isSpoken));
  const recent = moves.slice(-RECENT_MOVES).flatMap(({ events }) => events);
  const bargaining = view.offers.flatMap((offer): Phrase[] => {
    if (offer.seat === seat) return ["please", "anyone"];
    return seat !== null && offer.to.includes(seat) ? ["add_more", "too_dear"] : [];
  });
  return [
    ...new Set([...bargaining, ...recent.reverse().flatMap((each) => about(each, seat)), ...usual(view)]),
  ];
}
