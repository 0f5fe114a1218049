/** What the guide has to say. Each has its words under `guide.note` or `guide.move`. */

import type { GameView, LogEntry } from "../../../platform/net";

const happened = (log: readonly LogEntry[], type: string) =>
  log.some(({ events }) => events.some((event) => event.type === type));

const hasRolledSeven = (view: GameView) => (view.rolls[7 - 2] ?? 0) > 0;

/** Each is told once, as soon as it applies. The first that is due comes first. */
const NOTES: Record<string, (view: GameView, log: readonly LogEntry[]) => boolean> = {
  welcome: () => true,
  dice: () => true,
  cards: ({ turn }) => turn.round > 0,
  production: ({ turn }) => !!turn.dice,
  sideDeal: (_, log) => happened(log, "confiscated"),
  seven: hasRolledSeven,
  shield: hasRolledSeven,
};

export const dueNote = (
  view: GameView,
  log: readonly LogEntry[],
  told: readonly string[],
): string | undefined => Object.keys(NOTES).find((name) => !told.includes(name) && NOTES[name]?.(view, log));

/** The lesson that goes with a suggested move. */
export function lessonFor({ turn, players, seat }: GameView, move: string): string {
  if (turn.step === "order") return "order";
  if (turn.step === "setup_road") return "firstRoad";
  if (turn.step === "setup_settlement")
    return players[seat ?? -1]?.points ? "secondSettlement" : "firstSettlement";
  if (move.endsWith("_offer") && turn.seat !== seat) return "answer";
  return move.startsWith("play_") ? "play_card" : move;
}
