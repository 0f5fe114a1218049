/** The Flood: lowland, the river's gauge and the dykes. */

import { addSymbols, Icon } from "../../../art";
import type { GameView } from "../../../platform/net";
import type { Note } from "../../../platform/sounds";
import { t } from "../../../platform/words";
import { awardMoment } from "../../game/awardMoment";
import type { ClientModule } from "../../game/ClientModule";
import { can, seatAt } from "../../game/model";
import { cards, line, people, text } from "../../game/wording";
import art from "./art.svg?raw";
import { lowlandOf } from "./lowland";
import { River } from "./River";
import "./floods.css";

addSymbols(art);

/** Two swells from below, and the drops after them. */
const SURGE: Note[] = [
  [0, 147, 0.8, 0.8, 294],
  [0.3, 185, 0.9, 0.7, 370],
  ...[1175, 880, 1480, 988].map((hertz, i): Note => [0.7 + i * 0.13, hertz, 0.09, 0.25, hertz * 1.5]),
];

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

  moment(event, view) {
    if (event.type === "keeper_changed") return awardMoment(t("floods.keeper"), "module-keeper", event, view);
    if (event.type !== "water_changed" || event.water !== "flood") return;
    return {
      name: "flood",
      title: t("floods.moment.title"),
      text: t("floods.moment.text"),
      picture: <Icon name="module-flood" size="4.5em" />,
      backdrop: [0, 1].map((wave) => (
        <svg key={wave} class="flood-wave" viewBox="0 0 160 20" preserveAspectRatio="none" aria-hidden="true">
          <path d={`M0 4q5-6 10 0${"t10 0".repeat(15)}V20H0z`} />
        </svg>
      )),
      sound: SURGE,
    };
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
