/** What an update should look and sound like. It touches no page, so that the choreography can be tested without a browser. */

import type { CardFace } from "../../art";
import type { Place } from "../../board";
import type { TableEvent } from "../../platform/net";
import type { Sound } from "../../platform/sounds";
import type { End, EventCues } from "../game/ClientModule";
import { askModules } from "../game/modules";

export interface Flight {
  face: CardFace | "longest_road" | "largest_army";
  from: End;
  to: End;
}

export interface Cues {
  dice: boolean;
  paying: Place[];
  flights: Flight[];
  sounds: Sound[];
}

const ofModule = (event: TableEvent): EventCues => askModules((module) => module.cues?.(event)) ?? {};

function pile(cards: Record<string, number | undefined>, from: End, to: End): Flight[] {
  return Object.entries(cards).flatMap(([face, count = 0]) =>
    Array.from(
      { length: Math.abs(count) },
      () => (count > 0 ? { face, from, to } : { face, from: to, to: from }) as Flight,
    ),
  );
}

function flightsOf(event: TableEvent): Flight[] {
  switch (event.type) {
    case "produced":
      return event.payouts.flatMap(({ seat, at, resource, count }) =>
        pile({ [resource]: count }, { hex: at }, seat),
      );
    case "discovered":
      return pile(event.cards, "bank", event.seat);
    case "undone":
      return pile(event.refund, "bank", event.seat);
    case "discarded":
      return pile(event.cards, event.seat, "bank");
    case "stolen":
      return [{ face: event.resource ?? "resource", from: event.victim, to: event.seat }];
    case "card_bought":
      return [{ face: event.card ?? "development", from: "bank", to: event.seat }];
    case "monopolised":
      return event.taken.flatMap((count, seat) => pile({ [event.resource]: count }, seat, event.seat));
    case "bank_traded":
      return [...pile(event.give, event.seat, "bank"), ...pile(event.get, "bank", event.seat)];
    case "traded":
      return [...pile(event.give, event.seat, event.partner), ...pile(event.get, event.partner, event.seat)];
    case "confiscated":
      return [...pile(event.cards, event.seat, "bank"), ...pile(event.partner_cards, event.partner, "bank")];
    case "award_moved":
      return [{ face: event.award, from: event.previous ?? "bank", to: event.seat ?? "bank" }];
    default: {
      const moved = ofModule(event).cards;
      return moved ? pile(moved.cards, moved.from, moved.to) : [];
    }
  }
}

const SOUNDS: Partial<Record<TableEvent["type"], Sound>> = {
  rolled: "dice",
  order_rolled: "dice",
  built: "piece",
  robber_moved: "robber",
  confiscated: "robber",
  card_bought: "card",
  card_played: "card",
  traded: "trade",
  bank_traded: "trade",
  award_moved: "award",
  game_ended: "win",
};

function soundOf(event: TableEvent, me: number | null): Sound | undefined {
  if (event.type === "produced") return event.payouts.some(({ seat }) => seat === me) ? "gain" : undefined;
  if (event.type === "nudged") return "offer";
  if (event.type === "offered") return me !== null && event.to.includes(me) ? "offer" : undefined;
  return SOUNDS[event.type] ?? ofModule(event).sound;
}

/** The `staged` events have a moment, which brings its own sound. */
export function cuesOf(
  events: readonly TableEvent[],
  me: number | null,
  staged: readonly TableEvent[] = [],
): Cues {
  const sounding = events.filter((event) => !staged.includes(event));
  return {
    dice: events.some(
      (event) => event.type === "rolled" || (event.type === "order_rolled" && event.seat === me),
    ),
    paying: events.flatMap((event) => {
      if (event.type === "produced") return event.payouts.map(({ at }) => at);
      return ofModule(event).paying ?? [];
    }),
    flights: events.flatMap(flightsOf),
    sounds: [...new Set(sounding.map((event) => soundOf(event, me)).filter((sound) => sound !== undefined))],
  };
}
