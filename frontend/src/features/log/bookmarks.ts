/** How far this browser has followed the table, kept so that a reload still knows what is new. */

import { computed } from "@preact/signals";
import { stored } from "../../platform/browser/storage";
import { code, log, view } from "../../platform/net";
import { isHeard } from "./silence";

function bookmark(name: string) {
  const kept = stored<{ code: string; seq: number } | null>(name, null);
  return {
    seq: computed(() => (kept.value?.code === code.value ? kept.value.seq : null)),
    moveTo(seq: number) {
      kept.value = { code: code.peek(), seq };
    },
  };
}

export const chatRead = bookmark("chat-read");
export const lastSeen = bookmark("last-seen");

export const unreadCount = computed(() => {
  const read = chatRead.seq.value ?? 0;
  const me = view.value?.me.player;
  const since = log.value.slice(log.value.findLastIndex(({ seq }) => seq <= read) + 1);
  return since
    .flatMap(({ events }) => events)
    .filter(
      (event) => (event.type === "chat" || event.type === "phrase") && event.who.id !== me && isHeard(event),
    ).length;
});
