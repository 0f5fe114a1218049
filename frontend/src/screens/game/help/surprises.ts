import { isMyTurn } from "../../../features/game/model";
import { askModules } from "../../../features/game/modules";
import { type Line, speak } from "../../../features/game/wording";
import { isIdleRoll, linesOf } from "../../../features/log/lines";
import type { GameView, TableEvent } from "../../../platform/net";
import { t } from "../../../platform/words";
import { post } from "../../../ui";
import { untilPlayMovesOn } from "./note";

/** What concerns this player alone is in their news instead. */
function surprises({ seat }: GameView, event: TableEvent): boolean {
  switch (event.type) {
    case "robber_retreated":
    case "foul_dismissed":
      return true;
    case "bank_short":
      return !event.seats.some((each) => each === seat);
    case "confiscated":
      return event.seat !== seat && event.partner !== seat;
    case "blocked":
      return event.seats.some((each) => each === seat);
    case "award_moved":
      return event.seat === null && event.previous !== seat;
    default:
      return !!askModules((module) => module.explains?.(event, seat));
  }
}

function surprisingLines(view: GameView, events: readonly TableEvent[]): Line[] {
  const lines = events
    .filter((event) => surprises(view, event))
    .flatMap((event) => linesOf(event, view.seats))
    .slice(0, 2);
  return isMyTurn(view) && isIdleRoll(events) ? [...lines, { key: "idle_roll", parts: {} }] : lines;
}

function wordSurprises(view: GameView, events: readonly TableEvent[]): string {
  // The note may still be up when the dice show the next roll.
  const dice = events.find((event) => event.type === "rolled")?.dice;
  const reasons = surprisingLines(view, events).map((line) =>
    line.key === "blocked" ? t("news.blocked") : speak(line),
  );
  const sentences = [...(dice ? [t("help.rolled", { total: dice[0] + dice[1] })] : []), ...reasons];
  return `${sentences.join(". ")}.`;
}

/** When a rule does something unasked, the page says why. */
export function explainSurprises(view: GameView, events: readonly TableEvent[]): void {
  const lines = surprisingLines(view, events);
  if (lines.length === 0) return;
  const at = lines.flatMap((line) => line.at ?? []);
  post(
    { name: "rule", kind: "note", text: () => wordSurprises(view, events), at },
    untilPlayMovesOn(view.seat),
  );
}
