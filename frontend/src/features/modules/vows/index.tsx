/** Vows: choosing one in secret, following it, and declaring it. */

import { addSymbols, Emblem, Icon } from "../../../art";
import { t } from "../../../platform/words";
import { Button } from "../../../ui";
import type { ClientModule } from "../../game/ClientModule";
import { can } from "../../game/model";
import { line, people, text } from "../../game/wording";
import art from "./art.svg?raw";
import { vowsLeft } from "./deal";
import { open, Pledges, VowWords } from "./Pledges";
import "./vows.css";

addSymbols(art);

function showVows(): void {
  open.value = true;
}

export default {
  chip: (scene, view) => <Pledges scene={scene} view={view} />,

  chance: (view) => (can(view, "declare_vow") ? t("vows.chance") : undefined),

  whileWaiting: (view) =>
    can(view, "keep_vow") && (
      <Button kind="primary" data-action="vows" onClick={showVows}>
        {t("vows.show")}
      </Button>
    ),

  lines(event, seats) {
    switch (event.type) {
      case "vows_dealt":
        return [];
      case "vow_kept":
        return line(event.type, { who: people(seats, event.seat) });
      case "vow_declared":
        return line(event.type, {
          who: people(seats, event.seat),
          vow: text(t(`vows.${event.vow}.name`)),
          points: text(t("common.points", { count: event.points })),
        });
    }
  },

  cues(event) {
    if (event.type === "vow_declared") return { sound: "award" };
    if (event.type === "vows_dealt") return { sound: "card" };
  },

  faceDown: ({ modules }) => ({
    heading: t("vows.unsealed"),
    back: "module-sealed",
    face: "module-vow",
    cards: (modules.vows?.pledges ?? []).flatMap(({ vow, declared }, seat) =>
      vow && !declared ? { seat, label: t(`vows.${vow}.name`) } : [],
    ),
  }),

  explains: (event, seat) => event.type === "vow_declared" && event.seat !== seat,

  badges({ modules }, seat) {
    const { vow, declared } = modules.vows?.pledges[seat] ?? {};
    return declared ? [{ icon: "module-vow", label: t(`vows.${vow}.name`) }] : [];
  },

  tips: { vow: (view) => !!view.secrets?.vows?.kept && view.turn.kind === "setup" },

  scorePictures: { vow: () => <Icon name="module-vow" size={30} /> },

  resultPanel: ({ module_views: { vows } }, players) => (
    <section class="panel result-panel" data-testid="result-vows">
      <div class="panel-head">
        <h2>{t("vows.title")}</h2>
      </div>
      <ul class="module-rows">
        {players.map(({ seat, name, colour }) => {
          const { vow, declared } = vows?.pledges[seat] ?? {};
          return (
            <li key={seat}>
              <Emblem colour={colour} size={26} label={name} />
              {vow ? <VowWords vow={vow} /> : <span>–</span>}
              <span class={declared ? "badge" : "soft"}>
                {t(declared ? "vows.declared" : "vows.undeclared")}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  ),

  drawOptions: { vows: ({ modules }, earlier) => vowsLeft(modules.vows?.deck ?? [], earlier) },
} satisfies ClientModule;
