import { waitsFor } from "../../../features/game/model";
import { intent, placed } from "../../../features/game/state";
import type { GameView } from "../../../platform/net";
import { t } from "../../../platform/words";

function outlookOf(view: GameView): string {
  const { order, seat, kind, round, step } = view.turn;
  if (step === "over") return t("game.turn.over");
  if (view.paused !== null) return t("game.outlook.wait");
  if (waitsFor(view, view.seat)) {
    const inTray = placed.value.length > 1 || intent.value.kind === "cards";
    return t(inTray ? "game.outlook.above" : "game.outlook.board");
  }
  if (!round || kind !== "main" || seat === null || view.seat === null || seat === view.seat)
    return t("game.outlook.wait");
  const count = (order.indexOf(view.seat) - order.indexOf(seat) + order.length) % order.length;
  return count === 1 ? t("game.outlook.next") : t("game.outlook.later", { count });
}

/** Stands in for the primary button: where to act, or how soon this player's turn comes. */
export function Outlook({ view }: { view: GameView }) {
  return <p class="outlook">{outlookOf(view)}</p>;
}
