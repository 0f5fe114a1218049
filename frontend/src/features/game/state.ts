/** What this player is in the middle of. None of it is sent anywhere, and all of it can be dropped. */

import { batch } from "@preact/signals";
import type { DevCard, Resource } from "../../art";
import { fleeting } from "../../platform/causes";
import { busy, type Move, sendMove } from "../../platform/net";
import type { Buildable, Legal } from "./model";

export type Placement = Extract<Legal, { do: `build_${string}` | `move_${string}` }>;

export type Intent =
  | { kind: "idle" }
  | { kind: "build"; piece: Buildable }
  /** Moving a ship: first which one, then where to. */
  | { kind: "sail"; from: string | null }
  | { kind: "buy" }
  | { kind: "cards" }
  | { kind: "card"; card: DevCard }
  | { kind: "over_limit" };

export type Sheet = "trade" | "log" | "bank" | "keys" | { seat: number };

export const IDLE: Intent = { kind: "idle" };

/** Always the same empty list, so that emptying an empty one draws nothing. */
const NONE = [] as const;

export const intent = fleeting<Intent>(IDLE);

/** The moves that fit the place that was picked: one to confirm, or several to choose from. */
export const placed = fleeting<readonly Placement[]>(NONE);

/** The cards chosen so far for a discard, gold, discoveries or a monopoly, in the order tapped. */
export const picks = fleeting<readonly Resource[]>(NONE);

export const sheet = fleeting<Sheet | null>(null);

/** The places that a log line or a hint points at. */
export const pointedAt = fleeting<readonly string[]>(NONE);

export function intend(next: Intent): void {
  batch(() => {
    intent.value = next;
    placed.value = NONE;
    picks.value = NONE;
  });
}

export function lift(): void {
  placed.value = NONE;
}

export function closeSheet(): void {
  sheet.value = null;
  pointedAt.value = NONE;
}

/** Sends a move, unless one is still on its way. What was chosen for it stays in sight until the answer. */
export async function act(move: Move): Promise<boolean> {
  if (busy.peek()) return false;
  const [meant, place] = [intent.peek(), placed.peek()];
  const made = await sendMove(move);
  // The move's effect can be on the screen, and the next choice begun, before the answer comes.
  if (intent.peek() === meant && placed.peek() === place) intend(IDLE);
  return made;
}
