/** An offer with its answers, its counters and its end, gathered from the log. */

import { computed } from "@preact/signals";
import { type LogEntry, log, type Schemas, type TableEvent } from "../../platform/net";
import { same } from "../game/cards";

type Offered = Schemas["Offered"];
type Closed = Schemas["Traded" | "Confiscated"];

export interface Talk {
  /** Of the entry that holds the first offer. */
  seq: number;
  /** Of its latest entry. */
  lastSeq: number;
  /** Whose turn it was, if the log reaches that far back. */
  active?: number;
  /** The first offer, and then the counters. */
  offers: [Offered, ...Offered[]];
  events: TableEvent[];
  closed?: Closed;
}

/** A trade names no offer, so it is known by its seats and its terms. */
function closes(event: Closed, { seat, to, give, get }: Offered): boolean {
  if (event.type === "confiscated")
    return seat === event.seat && to.includes(event.partner) && same(give, event.cards);
  if (seat === event.seat)
    return to.includes(event.partner) && same(give, event.give) && same(get, event.get);
  return seat === event.partner && same(give, event.get) && same(get, event.give);
}

/** The talk that each entry is a part of, by the entry's `seq`. */
export function talksOf(entries: readonly LogEntry[]): Map<number, Talk> {
  const bySeq = new Map<number, Talk>();
  let active: number | undefined;
  let ofThisTurn: [Offered, Talk][] = [];
  const talkOf = (fits: (offer: Offered, talk: Talk) => boolean) =>
    ofThisTurn.findLast(([offer, talk]) => fits(offer, talk))?.[1];
  for (const { seq, events } of entries) {
    for (const event of events) {
      let talk: Talk | undefined;
      if (event.type === "turn_started") {
        ofThisTurn = [];
        active = event.seat;
      } else if (event.type === "offered") {
        talk = talkOf(({ offer }) => offer === event.counters);
        talk?.offers.push(event);
        talk ??= { seq, lastSeq: seq, active, offers: [event], events: [] };
        ofThisTurn.push([event, talk]);
      } else if (event.type === "offer_answered") {
        talk = talkOf(({ offer }) => offer === event.offer);
      } else if (event.type === "traded" || event.type === "confiscated") {
        talk = talkOf((offer, { closed }) => !closed && closes(event, offer));
        if (talk) talk.closed = event;
      }
      if (!talk) continue;
      talk.events.push(event);
      talk.lastSeq = seq;
      bySeq.set(seq, talk);
    }
  }
  return bySeq;
}

export const talks = computed(() => talksOf(log.value));

/** A seat's latest answer to an offer, which may be a counter. */
export function lastWord({ events }: Talk, { offer }: Offered, seat: number): TableEvent | undefined {
  return events.findLast(
    (event) =>
      (event.type === "offer_answered" && event.offer === offer && event.seat === seat) ||
      (event.type === "offered" && event.counters === offer && event.seat === seat),
  );
}

/** Whether everybody who was asked has declined, or has made a counter that was itself declined. */
export function isDeclined(talk: Talk, offer: Offered): boolean {
  return offer.to.every((seat) => {
    const word = lastWord(talk, offer, seat);
    if (word?.type === "offered") return isDeclined(talk, word);
    return word?.type === "offer_answered" && word.answer === "declined";
  });
}
