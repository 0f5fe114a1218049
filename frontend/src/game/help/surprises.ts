import { t } from "../../i18n";
import type { GameView, TableEvent } from "../../net";
import { post } from "../../ui";
import { isIdleRoll, linesOf } from "../log/lines";
import { speak } from "../log/wording";
import { isMyTurn } from "../model";

/** Of a monopoly, only what this player lost. */
function ownShare(view: GameView, event: TableEvent): TableEvent {
  if (event.type !== "monopolised") return event;
  return { ...event, taken: event.taken.map((count, seat) => (seat === view.seat ? count : 0)) };
}

function surprises(view: GameView, event: TableEvent): boolean {
  switch (event.type) {
    case "robber_retreated":
    case "bank_short":
    case "confiscated":
      return true;
    case "blocked":
      return event.seats.some((seat) => seat === view.seat);
    case "stolen":
      return event.victim === view.seat;
    case "monopolised":
      return (event.taken[view.seat ?? -1] ?? 0) > 0;
    case "award_moved":
      return event.seat === null || event.previous === view.seat;
    case "timed_out":
      return event.who.id === view.me.player;
    default:
      return false;
  }
}

/** When a rule does something unasked, or takes something from this player, the page says so. */
export function explainSurprises(view: GameView, events: readonly TableEvent[]): void {
  const lines = events
    .filter((event) => surprises(view, event))
    .flatMap((event) => linesOf(ownShare(view, event), view.seats))
    .slice(0, 2);
  if (isMyTurn(view) && isIdleRoll(events)) lines.push({ key: "idle_roll", parts: {} });
  if (lines.length === 0) return;
  // The note may still be up when the dice show the next roll.
  const dice = events.find((event) => event.type === "rolled")?.dice;
  const sentences = [...(dice ? [t("help.rolled", { total: dice[0] + dice[1] })] : []), ...lines.map(speak)];
  post({
    name: "rule",
    kind: "note",
    text: `${sentences.join(". ")}.`,
    at: lines.flatMap(({ at }) => at ?? []),
  });
}
