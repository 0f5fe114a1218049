/** The guide's notes, under `guide.note`. The server names the lesson that goes with each suggested move. */

import type { GameView, LogEntry } from "../../../platform/net";
import { can, waitsFor } from "../../game/model";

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

export const hasAMove = (view: GameView): boolean => can(view, "decline_offer") || waitsFor(view, view.seat);

/** What is said while there is no suggestion. */
export function standing(view: GameView): "won" | "level" | "over" | "paused" | "yours" | "waiting" {
  if (view.winners.includes(view.seat ?? -1)) return view.winners.length > 1 ? "level" : "won";
  if (view.winners.length > 0) return "over";
  if (view.paused !== null) return "paused";
  return hasAMove(view) ? "yours" : "waiting";
}
