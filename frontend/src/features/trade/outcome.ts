/** What came of a talk for one seat, in words for that player. */

import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { wordCards } from "../game/cards";
import { seatAt } from "../game/model";
import { isDeclined, lastWord, type Talk } from "../log/talks";

type Table = Pick<GameView, "seat" | "seats" | "offers">;

/** Null while it goes on, and when it needs no words: the player had no part in it, or ended it themselves. */
export function outcomeOf(talk: Talk, { seat: me, seats, offers }: Table): string | null {
  const nameAt = (seat?: number) => seatAt(seats, seat ?? null).name;
  const { closed } = talk;
  // The table is told of a side deal in a note of its own.
  if (me === null || closed?.type === "confiscated") return null;
  if (closed && (closed.seat === me || closed.partner === me)) {
    const [partner, give, get] =
      closed.seat === me ? [closed.partner, closed.give, closed.get] : [closed.seat, closed.get, closed.give];
    return t("trade.news.traded", { name: nameAt(partner), give: wordCards(give), get: wordCards(get) });
  }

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
  if (closed) return t("trade.news.elsewhere", { name: nameAt(closed.seat), other: nameAt(closed.partner) });
  const isOpen = offers.some(({ id }) => id === standing.offer);
  return isOpen || talk.active === me ? null : t("trade.news.lapsed", { name });
}
