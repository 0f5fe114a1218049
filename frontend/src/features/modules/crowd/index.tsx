/** The turns that five or six seats take between the main ones. */

import { asked } from "../../../platform/net";
import { t } from "../../../platform/words";
import { Switch } from "../../../ui";
import type { ClientModule } from "../../game/ClientModule";
import { isMyTurn, legalOf } from "../../game/model";
import { line, people } from "../../game/wording";

export default {
  whileWaiting(view) {
    const [ask] = legalOf(view, "ask_special_build");
    if (!ask || isMyTurn(view)) return;
    const [shown, want] = asked("special-build", !ask.wanted, (wanted) => ({
      type: "move",
      move: { ...ask, wanted },
    }));
    return (
      <div class="slot-switch">
        <Switch label={t("game.button.specialBuild")} checked={shown} onChange={want} />
      </div>
    );
  },

  lines(event, seats) {
    if (event.type !== "special_build_asked") return;
    const who = people(seats, event.seat);
    return line(event.wanted ? "will_build" : "will_not_build", { who }, { tone: "aside" });
  },

  badges: ({ players }, seat) =>
    players[seat]?.wants_special_build ? [{ icon: "ui-flag", label: t("game.player.willBuild") }] : [],

  tips: {
    special: (view) => isMyTurn(view) && view.turn.kind === "special_build",
    paired: (view) => isMyTurn(view) && view.turn.kind === "paired",
    askToBuild: (view) => !isMyTurn(view) && legalOf(view, "ask_special_build").some(({ wanted }) => wanted),
  },
} satisfies ClientModule;
