/** The sea: ships, gold, small islands and the pirate. */

import { PieceIcon } from "../../../art";
import { t } from "../../../platform/words";
import type { ClientModule } from "../../game/ClientModule";
import { tally } from "../../game/cards";
import { can, legalOf, seatAt } from "../../game/model";
import { cards, line, people } from "../../game/wording";
import { SailButton } from "./SailButton";

export default {
  picking(view) {
    const [gold] = legalOf(view, "pick_gold");
    return (
      gold && {
        kind: "gold",
        count: gold.count,
        from: "bank",
        owed: true,
        move: (chosen) => ({ do: "pick_gold", take: tally(chosen) }),
      }
    );
  },

  prompt(view, intent) {
    if (intent.kind === "sail") return t(intent.from ? "game.prompt.sailTo" : "game.prompt.sailFrom");
    if (can(view, "move_pirate")) return t("game.prompt.robberOrPirate");
  },

  tool: (view) => can(view, "move_ship") && <SailButton />,

  lines(event, seats) {
    if (!("seat" in event) || event.seat === null) return;
    const who = people(seats, event.seat);
    switch (event.type) {
      case "gold_struck":
        return line(event.type, { who }, { at: [event.at], count: event.count });
      case "gold_picked":
        return line(event.type, { who, cards: cards(event.cards) });
      case "pirate_moved":
        return line(event.type, { who }, { at: [event.to], placed: true });
      case "ship_moved":
        return line(event.type, { who }, { at: [event.at, event.to], placed: true });
      case "island_settled":
        return line(event.type, { who }, { at: [event.at], count: event.points });
    }
  },

  cues(event) {
    switch (event.type) {
      case "gold_struck":
        return { paying: [event.at] };
      case "gold_picked":
        return { cards: { cards: event.cards, from: "bank", to: event.seat } };
      case "pirate_moved":
        return { sound: "robber" };
      case "ship_moved":
        return { sound: "piece" };
      case "island_settled":
        return { sound: "award" };
    }
  },

  pieces: ({ pieces, seats }) =>
    pieces.flatMap(({ ships }, seat) =>
      ships.map((at) => ({ kind: "ship" as const, at, colour: seatAt(seats, seat).colour })),
    ),

  tips: {
    pirate: (view) => can(view, "move_pirate"),
    gold: (view) => can(view, "pick_gold"),
    sail: (view) => can(view, "move_ship"),
  },

  scorePictures: { islands: (colour) => <PieceIcon kind="ship" colour={colour} size={30} /> },
} satisfies ClientModule;
