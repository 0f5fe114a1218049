/** Every event of the base game and of the table, as lines of the log. */

import type { Schemas, TableEvent } from "../../platform/net";
import { t } from "../../platform/words";
import { adding, type Cards, size } from "../game/cards";
import type { Seated } from "../game/model";
import { askModules } from "../game/modules";
import { cards, type Line, line, people, text } from "../game/wording";
import { askFeatures } from "../table/features";
import { wordsOf } from "./spoken";

type Seats = readonly Seated[];

const terms = ({ give, get }: Record<"give" | "get", Cards>) => ({ give: cards(give), get: cards(get) });

const lost = (set: Cards) => (size(set) ? cards(set) : text(t("log.nothing")));

function payouts({ payouts: all, starting }: Schemas["Produced"], seats: Seats): Line[] {
  return [...new Set(all.map(({ seat }) => seat))].flatMap((seat) => {
    const paid = all.filter((payout) => payout.seat === seat);
    const got = paid.reduce((sum: Cards, { resource, count }) => adding(sum, resource, count), {});
    const parts = { who: people(seats, seat), cards: cards(got) };
    return line(starting ? "started_with" : "produced", parts, { at: paid.map(({ at }) => at) });
  });
}

function awardMoved({ award, seat, previous }: Schemas["AwardMoved"], seats: Seats): Line[] {
  const parts = { who: people(seats, seat ?? -1), other: people(seats, previous ?? -1) };
  if (seat === null) return line("award.lost", parts, { tone: "rule" });
  return line(`award.${award}.${previous === null ? "won" : "taken"}`, parts);
}

/** The events that one seat caused. */
function deedLines(event: Extract<TableEvent, { seat: number }>, seats: Seats): Line[] {
  const who = people(seats, event.seat);
  const other = (seat: number) => ({ who, other: people(seats, seat) });
  const { type } = event;
  switch (type) {
    case "order_rolled":
    case "rolled":
      return line("rolled", { who, total: text(event.dice[0] + event.dice[1]), dice: { dice: event.dice } });
    case "turn_started":
      return line(`turn.${event.kind}`, { who }, { tone: "turn" });
    case "discarded":
    case "discovered":
      return line(type, { who, cards: cards(event.cards) });
    case "robber_moved":
      return line(type, { who }, { at: [event.to], placed: true });
    case "robber_retreated":
      return line(event.stayed ? "robber_stayed" : type, {}, { at: [event.to], tone: "rule" });
    case "last_round_set":
      return line(type, { who, round: text(event.round) }, { tone: "rule" });
    case "stolen":
      return event.resource
        ? line("stolen_seen", { ...other(event.victim), cards: cards({ [event.resource]: 1 }) })
        : line(type, other(event.victim));
    case "built":
      return line(`built.${event.piece}`, { who }, { at: [event.at], placed: true });
    case "card_bought":
      return event.card
        ? line("card_bought_seen", { who, card: text(t(`common.card.${event.card}`)) })
        : line(type, { who });
    case "card_played":
      return line(type, { who, card: text(t(`common.card.${event.card}`)) });
    case "monopolised": {
      const taken = event.taken.flatMap((count, seat) =>
        count ? line(type, { ...other(seat), cards: cards({ [event.resource]: count }) }) : [],
      );
      return taken.length
        ? taken
        : line("monopolised_nothing", { resource: text(t(`common.resource.${event.resource}`)) });
    }
    case "bank_traded":
      return line(type, { who, ...terms(event) });
    case "offered": {
      const open = size(event.give) ? !size(event.get) && "sells" : "seeks";
      const kind = event.side_deal ? "side" : open || (event.counters === null ? "plain" : "counter");
      return line(`offered.${kind}`, { ...other(event.to[0] ?? -1), ...terms(event) }, { tone: "aside" });
    }
    case "offer_answered":
      return line(`answered.${event.answer}`, { who }, { tone: "aside" });
    case "traded":
      return line(type, { ...other(event.partner), ...terms(event) });
    case "confiscated":
      return line(
        type,
        { ...other(event.partner), give: lost(event.cards), get: lost(event.partner_cards) },
        { tone: "rule" },
      );
    case "undone":
      return line(
        `undone.${event.move.do}`,
        { who },
        "at" in event.move ? { at: [event.move.at], placed: true } : {},
      );
    default:
      return [];
  }
}

export function linesOf(event: TableEvent, seats: Seats): Line[] {
  const own =
    askModules((module) => module.lines?.(event, seats)) ??
    askFeatures((feature) => feature.lines?.(event, seats));
  if (own) return own;
  const several = (which: number[], rest: Partial<Line> = {}) => ({ count: which.length, ...rest });
  switch (event.type) {
    case "order_tied":
    case "discards_due":
      return line(event.type, { who: people(seats, ...event.seats) }, several(event.seats));
    case "order_set":
      return line(event.type, { who: people(seats, ...event.order) });
    case "produced":
      return payouts(event, seats);
    case "blocked":
      return line(
        event.type,
        { who: people(seats, ...event.seats) },
        several(event.seats, { at: [event.at], tone: "rule" }),
      );
    case "bank_short": {
      const resource = text(event.resource ? t(`common.resource.${event.resource}`) : "");
      const key = !event.resource ? "choice" : event.seats.length > 1 ? "shared" : "alone";
      return line(`bank_short.${key}`, { who: people(seats, ...event.seats), resource }, { tone: "rule" });
    }
    case "award_moved":
      return awardMoved(event, seats);
    case "game_ended": {
      const points = text(t("common.points", { count: event.points[event.winners[0] ?? 0] }));
      // A vote may come too early for anyone to have won.
      const key = event.by_vote ? "led" : "won";
      return line(key, { who: people(seats, ...event.winners), points }, several(event.winners));
    }
    case "game_started":
      return line(event.type, { game: text(event.game) });
    case "chat":
    case "phrase":
    case "reaction":
      return line("chat", { who: { who: [event.who] }, text: text(wordsOf(event)) });
    default:
      if ("seat" in event) return deedLines(event, seats);
      return line(`news.${event.type}`, "who" in event ? { who: { who: [event.who] } } : {}, {
        tone: "aside",
      });
  }
}

const PAYING = new Set(["blocked", "bank_short"]);

/** Whether these events are a roll of a number on which nobody has built. */
export function isIdleRoll(events: readonly TableEvent[]): boolean {
  const pays = (event: TableEvent) =>
    event.type === "produced"
      ? event.payouts.length > 0
      : PAYING.has(event.type) || askModules((module) => module.cues?.(event)?.paying);
  return (
    events.some((event) => event.type === "rolled" && event.dice[0] + event.dice[1] !== 7) &&
    !events.some(pays)
  );
}

/** All that one move caused. */
export function linesOfMove(events: readonly TableEvent[], seats: Seats): Line[] {
  const lines = events.flatMap((event) => linesOf(event, seats));
  return isIdleRoll(events) ? [...lines, ...line("idle_roll", {}, { tone: "aside" })] : lines;
}
