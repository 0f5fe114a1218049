/** The game's own short messages: why a tap did nothing, and why a rule did what it did. */

import { computed } from "@preact/signals";
import type { Cause } from "../../../platform/causes";
import { dueMessages, post } from "../../../platform/messages";
import { log, seq, type TableEvent } from "../../../platform/net";

const firstPlaces = computed(() => dueMessages.value[0]?.at);

/** The places that the message in sight is about. */
export const notedPlaces = (): readonly string[] => firstPlaces.value ?? [];

/** Others roll too quickly to be a reason, but a note must not outlast my own next roll, or the robber's move. */
export function untilPlayMovesOn(me: number | null): Cause {
  const since = seq.peek();
  const movesOn = (event: TableEvent) =>
    event.type === "robber_moved" || (event.type === "rolled" && event.seat === me);
  return () => !log.value.some((entry) => entry.seq > since && entry.events.some(movesOn));
}

export function explain(text: string): void {
  post({ name: "why-not", kind: "reply", text: () => text });
}
