/** The Lighthouse: gifts to its storeys, the thanks for them, and its lamp. */

import { addSymbols, Icon } from "../../../art";
import { type Note, tune } from "../../../platform/sounds";
import { listOf, t } from "../../../platform/words";
import type { ClientModule } from "../../game/ClientModule";
import { tally } from "../../game/cards";
import { can, legalOf, seatAt } from "../../game/model";
import { cards, line, people, text } from "../../game/wording";
import art from "./art.svg?raw";
import { lightsLamp, Site } from "./Site";
import { Tower } from "./Tower";
import "./lighthouse.css";

addSymbols(art);

/** A far horn, and bells over it. */
const BELLS: Note[] = [[0, 220, 1.4, 0.6], ...tune(0.25, 0.26, 1.1, 0.35, [1175, 1760, 1480, 2349])];

export default {
  chip: (scene, view) =>
    scene.modules.lighthouse && <Site scene={scene} tower={scene.modules.lighthouse} view={view} />,

  chance: (view) =>
    legalOf(view, "give_cards").some((gift) => lightsLamp(view, gift)) ? t("lighthouse.chance") : undefined,

  picking(view) {
    const [thanks] = legalOf(view, "take_thanks");
    return (
      thanks && {
        kind: "thanks",
        count: thanks.count,
        from: "bank",
        owed: true,
        move: (chosen) => ({ do: "take_thanks", take: tally(chosen) }),
      }
    );
  },

  lines(event, seats) {
    switch (event.type) {
      case "cards_given":
      case "thanks_taken":
        return line(event.type, { who: people(seats, event.seat), cards: cards(event.cards) });
      case "storey_built": {
        const parts = {
          who: people(seats, event.seat),
          storey: text(event.storey),
          points: text(t("common.points", { count: event.points })),
        };
        return line(event.lamp ? "lamp_lit" : event.type, parts);
      }
    }
  },

  cues(event) {
    switch (event.type) {
      case "cards_given":
        return { sound: "piece", cards: { cards: event.cards, from: event.seat, to: "bank" } };
      case "thanks_taken":
        return { cards: { cards: event.cards, from: "bank", to: event.seat } };
      case "storey_built":
        return { sound: "award" };
    }
  },

  moment(event, { seats }) {
    if (event.type !== "storey_built" || !event.lamp) return;
    const points = t("common.points", { count: event.points });
    return {
      name: "lamp",
      title: t("lighthouse.moment.title"),
      text: t("lighthouse.moment.text", { name: seatAt(seats, event.seat).name, points }),
      picture: <Icon name="module-lighthouse" size="4.5em" />,
      backdrop: <span class="lamp-beams" />,
      sound: BELLS,
    };
  },

  explains: (event) => event.type === "storey_built",

  badges: ({ modules }, seat) =>
    modules.lighthouse?.leader === seat ? [{ icon: "module-lighthouse", label: t("lighthouse.leader") }] : [],

  tips: {
    gift: (view) => can(view, "give_cards"),
    thanks: (view) => can(view, "take_thanks"),
  },

  scorePictures: { storeys: () => <Icon name="module-lighthouse" size={30} /> },

  resultPanel({ module_views: { lighthouse } }, players) {
    if (!lighthouse) return null;
    const gifts = players.map(({ name, seat }) => `${name} ${lighthouse.gifts_in_all[seat]}`);
    return (
      <section class="panel result-panel" data-testid="result-lighthouse">
        <div class="panel-head">
          <h2>{t("lighthouse.title")}</h2>
        </div>
        <Tower tower={lighthouse} seats={[...players].sort((one, other) => one.seat - other.seat)} />
        <p class="soft">{t("lighthouse.givenInAll", { gifts: listOf(gifts) })}</p>
      </section>
    );
  },
} satisfies ClientModule;
