/** The Flood: lowland, the river's gauge and the dykes. */

import { addSymbols, Icon } from "../../../art";
import type { GameView } from "../../../platform/net";
import { t } from "../../../platform/words";
import type { ClientModule } from "../../game/ClientModule";
import { can, seatAt } from "../../game/model";
import { cards, line, people, text } from "../../game/wording";
import art from "./art.svg?raw";
import { lowlandOf } from "./lowland";
import { River } from "./River";
import "./floods.css";

addSymbols(art);

const waterIs = (view: GameView, water: string) => view.seat !== null && view.modules.floods?.water === water;

export default {
  chip: (scene, view) =>
    scene.modules.floods && <River scene={scene} river={scene.modules.floods} view={view} />,

  builds: { dyke: { key: "6", onPiece: true } },

  pieces({ modules: { floods }, seats }) {
    if (!floods) return [];
    const dykes = floods.dykes.flatMap((places, seat) =>
      places.map((at) => ({ kind: "dyke" as const, at, colour: seatAt(seats, seat).colour })),
    );
    return [...lowlandOf(floods), ...dykes];
  },

  lines(event, seats) {
    switch (event.type) {
      case "river_rose":
        return line(event.type, { gauge: text(event.gauge) });
      case "water_changed":
        return line(`water.${event.water}`, {}, { tone: "rule" });
      case "washed_away":
        return line(event.type, { who: people(seats, event.seat), cards: cards(event.cards) });
      case "harvest_drowned":
        return line(event.type, { who: people(seats, ...event.seats) }, { at: [event.at], tone: "rule" });
      case "keeper_changed":
        return line(event.type, { who: people(seats, event.seat) });
    }
  },

  cues(event) {
    switch (event.type) {
      case "water_changed":
        return { sound: event.water === "flood" ? "robber" : "gain" };
      case "washed_away":
        return { cards: { cards: event.cards, from: event.seat, to: "bank" } };
      case "harvest_drowned":
        return { paying: [] };
      case "keeper_changed":
        return { sound: "award" };
    }
  },

  explains: (event, seat) =>
    event.type === "water_changed" ||
    (event.type === "harvest_drowned" && event.seats.some((each) => each === seat)),

  badges: ({ modules }, seat) =>
    modules.floods?.keeper === seat ? [{ icon: "module-keeper", label: t("floods.keeper") }] : [],

  tips: {
    lowland: (view) =>
      view.seat !== null && view.turn.kind === "setup" && view.turn.step !== "vow" && !can(view, "roll"),
    flood: (view) => view.turn.step === "flood" && can(view, "discard"),
    dyke: (view) => can(view, "build_dyke"),
    gauge: (view) => waterIs(view, "dry") && !!view.modules.floods?.gauge,
    silt: (view) => waterIs(view, "silt"),
  },

  scorePictures: { keeper: () => <Icon name="module-keeper" size={34} /> },
} satisfies ClientModule;
