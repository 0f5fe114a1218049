/** What the log says has happened to this player, summed up under a few topics and worded as "you". */

import type { GameView, LogEntry, TableEvent } from "../../../platform/net";
import { listOf, t } from "../../../platform/words";
import { type Cards, cardsBy, countOf, size, wordCards } from "../../game/cards";
import { seatAt } from "../../game/model";

/** The least grave first. Each has its words under `news`. */
const TOPICS = [
  "vote_ended",
  "bank_short",
  "bot_moved",
  "timer_moved",
  "largest_army",
  "longest_road",
  "bot_discarded",
  "timer_discarded",
  "confiscated",
  "robbed",
  "monopoly",
] as const;

export type Topic = (typeof TOPICS)[number];

interface Happening {
  topic: Topic;
  /** Who did it, or what was done. */
  item?: string;
  cards?: Cards;
  /** Picks among the topic's words. */
  context?: string;
  /** It ends the topic: what was said before is no longer true. */
  settles?: boolean;
}

export interface News {
  topic: Topic;
  /** The entries that it sums up. */
  seqs: number[];
  text: string;
}

type Me = Pick<GameView, "seat" | "seats">;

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
  traded: "traded",
};

/** A move in this player's seat that they did not make. */
function moveMade(event: TableEvent, by: "bot" | "timer", { seat }: Me): Happening | undefined {
  if (by === "timer" && event.type === "turn_started" && event.kind !== "setup") {
    return { topic: "timer_moved", item: t("news.deed.ended") };
  }
  const mine =
    ("seat" in event && event.seat === seat) || (event.type === "traded" && event.partner === seat);
  if (!mine) return;
  if (event.type === "discarded" || event.type === "washed_away")
    return { topic: `${by}_discarded`, cards: event.cards };
  const deed = event.type === "built" ? event.piece : DEEDS[event.type];
  return deed ? { topic: `${by}_moved`, item: t(`news.deed.${deed}`) } : undefined;
}

function befell(event: TableEvent, { seat, seats }: Me): Happening | false {
  const name = (other: number | null) => seatAt(seats, other).name;
  switch (event.type) {
    case "stolen": {
      const cards = event.resource ? { [event.resource]: 1 } : {};
      return event.victim === seat && { topic: "robbed", item: name(event.seat), cards };
    }
    case "monopolised": {
      const count = event.taken[seat ?? -1] ?? 0;
      return count > 0 && { topic: "monopoly", item: name(event.seat), cards: { [event.resource]: count } };
    }
    case "confiscated": {
      const cards = event.seat === seat ? event.cards : event.partner === seat && event.partner_cards;
      return cards && size(cards) > 0 && { topic: "confiscated", cards };
    }
    case "bank_short": {
      const item = t(event.resource ? `common.resource.${event.resource}` : "news.anyCards");
      return event.seats.some((each) => each === seat) && { topic: "bank_short", item };
    }
    case "award_moved":
      if (event.seat === seat) return { topic: event.award, settles: true };
      return (
        event.previous === seat && {
          topic: event.award,
          item: name(event.seat),
          context: event.seat === null ? "nobody" : undefined,
        }
      );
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
    default:
      return false;
  }
}

function happeningsIn(entries: readonly LogEntry[], me: Me) {
  const occupant = me.seats[me.seat ?? -1];
  const isMine = (event: TableEvent, ...types: string[]) =>
    types.includes(event.type) && "who" in event && event.who.id === occupant?.id;
  const firstChange = entries
    .flatMap(({ events }) => events)
    .find((event) => isMine(event, "stood_in", "took_back"));
  let botPlays = firstChange ? firstChange.type === "took_back" : occupant?.stand_in;
  return entries.flatMap(({ seq, events }) => {
    let timedOut = false;
    return events.flatMap((event) => {
      if (isMine(event, "stood_in", "took_back")) botPlays = event.type === "stood_in";
      if (event.type === "timed_out") timedOut = isMine(event, "timed_out");
      const by = timedOut ? "timer" : botPlays && "bot";
      const found = befell(event, me) || (by && moveMade(event, by, me));
      return found ? [{ ...found, seq }] : [];
    });
  });
}

/** `entries` must reach the present. `seen` has the last `seq` of each topic that the player has read. */
export function gatherNews(
  entries: readonly LogEntry[],
  me: Me,
  seen: Partial<Record<Topic, number>>,
): News[] {
  if (me.seat === null) return [];
  const happenings = happeningsIn(entries, me);
  return TOPICS.flatMap((topic) => {
    const unseen = happenings.filter((each) => each.topic === topic && each.seq > (seen[topic] ?? 0));
    const all = unseen.slice(unseen.findLastIndex(({ settles }) => settles) + 1);
    if (all.length === 0) return [];
    const items = [...new Set(all.flatMap(({ item }) => item ?? []))];
    const lost = cardsBy((resource) =>
      all.reduce((sum, { cards }) => sum + countOf(cards ?? {}, resource), 0),
    );
    const text = t(`news.${topic}`, {
      items: listOf(items),
      count: items.length,
      cards: wordCards(lost),
      context: all.at(-1)?.context,
    });
    return [{ topic, seqs: all.map(({ seq }) => seq), text }];
  });
}
