/** What the log says has happened to this player, and which moves were made in their seat. */

import type { GameView, LogEntry, TableEvent } from "../../../platform/net";
import { hasWords, t } from "../../../platform/words";
import { type Cards, size, wordCards } from "../../game/cards";
import { seatAt } from "../../game/model";

export interface Happening {
  /** Its words are under `news`. Happenings of one topic are summed up. */
  topic: string;
  /** Who did it, or what was done. */
  item?: string;
  cards?: Cards;
  points?: number;
  /** Picks among the topic's words. */
  context?: string;
  /** It ends the topic: what was said before is no longer true, or has been seen. */
  settles?: boolean;
}

export type Dated = Happening & { seq: number };

export interface Reading {
  happenings: Dated[];
  /** The changes to the hand that it accounts for. A loss is negative. */
  explained: Cards[];
  /** The type of each move in this seat, whoever made it, that may have asked for cards or points. */
  deeds: string[];
}

export type Me = Pick<GameView, "seat" | "seats">;

const DEEDS: Record<string, string> = {
  order_rolled: "rolled",
  rolled: "rolled",
  gold_picked: "gold",
  thanks_taken: "thanks",
  cards_given: "gift",
  vow_kept: "keptVow",
  vow_declared: "declaredVow",
  robber_moved: "robber",
  pirate_moved: "pirate",
  ship_moved: "sailed",
  card_bought: "bought",
  card_played: "played",
  bank_traded: "traded",
};

const negative = (cards: Cards): Cards =>
  Object.fromEntries(Object.entries(cards).map(([resource, count]) => [resource, -count]));

const isOfSeat = (event: TableEvent, seat: number | null) => "seat" in event && event.seat === seat;

/** Whether the event takes cards from its seat or gives it some, as its words say: `news.lost.TYPE` or `news.got.TYPE`. */
const wayOf = ({ type }: TableEvent) => ["lost", "got"].find((way) => hasWords(`news.${way}.${type}`));

/** A move in this player's seat that they did not make. */
function moveMade(event: TableEvent, by: "bot" | "timer", { seat }: Me): Happening | undefined {
  if (by === "timer" && event.type === "turn_started" && event.kind !== "setup") {
    return { topic: "timer_moved", item: t("news.deed.ended") };
  }
  if (!isOfSeat(event, seat)) return;
  if ("cards" in event && wayOf(event) === "lost") return { topic: `${by}_discarded`, cards: event.cards };
  const deed = event.type === "built" ? event.piece : DEEDS[event.type];
  return deed ? { topic: `${by}_moved`, item: t(`news.deed.${deed}`) } : undefined;
}

/** An event's words, if it needs any, and how it changed the hand. */
type Effect = Partial<Happening> & { change?: Cards[] };

const loss = (topic: string, cards: Cards, item?: string): Effect | false =>
  size(cards) > 0 && { topic, item, cards, change: [negative(cards)] };

function befell(event: TableEvent, { seat, seats }: Me, isAsked: boolean): Effect | false {
  const name = (other: number | null) => seatAt(seats, other).name;
  switch (event.type) {
    // The harvest is what a player waits for at every roll, and is seen to fly in.
    case "produced":
      return {
        change: event.payouts
          .filter((each) => each.seat === seat)
          .map(({ resource, count }) => ({ [resource]: count })),
      };
    case "stolen":
      return (
        event.victim === seat &&
        loss("robbed", event.resource ? { [event.resource]: 1 } : {}, name(event.seat))
      );
    case "monopolised":
      return loss("monopoly", { [event.resource]: event.taken[seat ?? -1] ?? 0 }, name(event.seat));
    case "confiscated":
      return loss(
        "confiscated",
        event.seat === seat ? event.cards : event.partner === seat ? event.partner_cards : {},
      );
    case "traded": {
      if (event.seat !== seat && event.partner !== seat) return false;
      const [other, give, get] =
        event.seat === seat ? [event.partner, event.give, event.get] : [event.seat, event.get, event.give];
      const item = t("trade.news.traded", { name: name(other), give: wordCards(give), get: wordCards(get) });
      return { topic: "traded", item, change: [negative(give), get] };
    }
    // Whoever deals again has seen what came of the last deal.
    case "offered":
    case "offer_answered": {
      const deals = event.type === "offered" || event.answer === "accepted";
      return isAsked && deals && event.seat === seat && { topic: "traded", settles: true };
    }
    case "bank_short": {
      const item = t(event.resource ? `common.resource.${event.resource}` : "news.anyCards");
      return event.seats.some((each) => each === seat) && { topic: "bank_short", item };
    }
    case "vote_called":
    case "last_round_proposed":
    case "vote_proposed":
      return { topic: "vote_ended", settles: true };
    case "vote_lapsed":
      return { topic: "vote_ended", context: "lapsed" };
    case "vote_declined":
    case "vote_withdrawn":
      return (
        event.who.id !== seats[seat ?? -1]?.id && {
          topic: "vote_ended",
          item: event.who.name,
          context: event.type === "vote_withdrawn" ? "withdrawn" : undefined,
        }
      );
    default: {
      const way = !isAsked && isOfSeat(event, seat) && wayOf(event);
      if (!way || !("cards" in event)) return false;
      const [topic, { cards }] = [`${way}.${event.type}`, event];
      return way === "lost" ? loss(topic, cards) : { topic, cards, change: [cards] };
    }
  }
}

/** `entries` must reach the present. An entry begins with somebody's move, and the rest of it follows unasked. */
export function readLog(entries: readonly LogEntry[], me: Me): Reading {
  const occupant = me.seats[me.seat ?? -1];
  const namesMe = (event: TableEvent | undefined, ...types: string[]) =>
    !!event && types.includes(event.type) && "who" in event && event.who.id === occupant?.id;
  const firstChange = entries
    .flatMap(({ events }) => events)
    .find((event) => namesMe(event, "stood_in", "took_back"));
  let botPlays = firstChange ? firstChange.type === "took_back" : occupant?.stand_in;
  const reading: Reading = { happenings: [], explained: [], deeds: [] };
  for (const { seq, events } of entries) {
    let timedOut = false;
    for (const [index, event] of events.entries()) {
      if (namesMe(event, "stood_in", "took_back")) botPlays = event.type === "stood_in";
      if (event.type === "timed_out") timedOut = namesMe(event, "timed_out");
      const isMove = index === 0 || namesMe(events[index - 1], "timed_out", "took_back");
      const asksNothing = event.type === "rolled" || event.type === "turn_started";
      if (isMove && !asksNothing && isOfSeat(event, me.seat)) reading.deeds.push(event.type);
      const by = timedOut ? "timer" : botPlays && "bot";
      const forMe = by && moveMade(event, by, me);
      const {
        topic,
        change = [],
        ...rest
      }: Effect = (isMove && forMe) || befell(event, me, isMove && !by) || forMe || {};
      reading.explained.push(...change);
      if (topic) reading.happenings.push({ ...rest, topic, seq });
    }
  }
  return reading;
}
