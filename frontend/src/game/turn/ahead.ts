/** The player's own move, for the frame in which only the dice and the board show it. */

import { computed } from "@preact/signals";
import { ahead, view } from "../../net";

export const gameAhead = computed(() => (ahead.value?.status === "playing" ? ahead.value : null));

/** Only if it moves something on the board, which a roll does not. */
export const boardAhead = computed(() => {
  const [next, now] = [gameAhead.value, view.peek()];
  if (!next || now?.status !== "playing") return null;
  return next.pieces !== now.pieces || next.robber !== now.robber || next.pirate !== now.pirate ? next : null;
});
