/** The game's own short messages: why a tap did nothing, and why a rule did what it did. */

import { computed } from "@preact/signals";
import { dueMessages, post, withdraw } from "../../../platform/messages";
import type { TableEvent } from "../../../platform/net";

const firstPlaces = computed(() => dueMessages.value[0]?.at);

/** The places that the message in sight is about. */
export const notedPlaces = (): readonly string[] => firstPlaces.value ?? [];

/** Others roll too quickly to be a reason, but a note must not outlast my own next roll, or the robber's move. */
export function dropOutdatedNote(events: readonly TableEvent[], me: number | null): void {
  const movedOn = events.some(
    (event) => event.type === "robber_moved" || (event.type === "rolled" && event.seat === me),
  );
  if (movedOn) withdraw("rule");
}

export function explain(text: string): void {
  post({ name: "why-not", kind: "reply", text });
}
