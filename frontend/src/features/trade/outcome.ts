/** Why a talk came to no trade for one seat, in words for that player. A trade changes their cards, and so is told with the rest of their news. */

import type { GameView, TableEvent } from "../../platform/net";
import { t } from "../../platform/words";
import { seatAt } from "../game/model";
import { isDeclined, lastWord, type Talk } from "../log/talks";

type Table = Pick<GameView, "seat" | "seats" | "offers">;

/** Null while it goes on, and when it needs no words: the player had no part in it, or ended it themselves. */
export function outcomeOf(talk: Talk, { seat: me, seats, offers }: Table): string | null {
  const nameAt = (seat?: number) => seatAt(seats, seat ?? null).name;
  const { closed } = talk;
  // The table is told of a side deal in a note of its own.
  if (me === null || closed?.type === "confiscated" || closed?.seat === me || closed?.partner === me)
    return null;

  // The player's last word that still stands: a yes to an offer, or an offer of their own.
  const standing = talk.offers.findLast((offer) => {
    const word = lastWord(talk, offer, me);
    const answer = word?.type === "offer_answered" && word.answer;
    return offer.seat === me ? answer !== "withdrawn" : answer === "accepted";
  });
  if (!standing) return null;
  const name = nameAt(standing.seat === me ? standing.to[0] : standing.seat);
  if (standing.seat === me && isDeclined(talk, standing)) {
    const kind = standing.counters !== null ? "counter" : standing.to.length > 1 ? "all" : "offer";
    return t(`trade.news.declined.${kind}`, { name });
  }
  // A counter outlives the offer that it answered, and may yet be taken.
  if (offers.some(({ id }) => id === standing.offer)) return null;
  if (closed) return t("trade.news.elsewhere", { name: nameAt(closed.seat), other: nameAt(closed.partner) });
  return talk.active === me ? null : t("trade.news.lapsed", { name });
}

export const isTradeOf = (seat: number | null, event: TableEvent): boolean =>
  (event.type === "traded" || event.type === "confiscated") &&
  (event.seat === seat || event.partner === seat);
