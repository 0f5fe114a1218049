/** An offer with its answers, its counters and its end, gathered from the log. */

import type { LogEntry, Schemas, TableEvent } from "../../net";
import { same } from "../cards";

type Offered = Schemas["Offered"];
type Closed = Schemas["Traded" | "Confiscated"];

export interface Talk {
  /** Of the entry that holds the first offer. */
  seq: number;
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
  const talks = new Map<number, Talk>();
  let ofThisTurn: [Offered, Talk][] = [];
  const talkOf = (fits: (offer: Offered, talk: Talk) => boolean) =>
    ofThisTurn.findLast(([offer, talk]) => fits(offer, talk))?.[1];
  for (const { seq, events } of entries) {
    for (const event of events) {
      let talk: Talk | undefined;
      if (event.type === "turn_started") {
        ofThisTurn = [];
      } else if (event.type === "offered") {
        talk = talkOf(({ offer }) => offer === event.counters);
        talk?.offers.push(event);
        talk ??= { seq, offers: [event], events: [] };
        ofThisTurn.push([event, talk]);
      } else if (event.type === "offer_answered") {
        talk = talkOf(({ offer }) => offer === event.offer);
      } else if (event.type === "traded" || event.type === "confiscated") {
        talk = talkOf((offer, { closed }) => !closed && closes(event, offer));
        if (talk) talk.closed = event;
      }
      talk?.events.push(event);
      if (talk) talks.set(seq, talk);
    }
  }
  return talks;
}

/** Whether everybody who was asked has declined, and has not thought better of it. */
export function isDeclined({ events }: Talk, { offer, to }: Offered): boolean {
  return to.every((seat) => {
    const last = events.findLast(
      (event) =>
        (event.type === "offer_answered" ? event.offer : event.type === "offered" && event.counters) ===
          offer &&
        "seat" in event &&
        event.seat === seat,
    );
    return last?.type === "offer_answered" && last.answer === "declined";
  });
}
