import { signal } from "@preact/signals";
import type { Colour } from "../../art";
import type { Schemas } from "../../platform/net";

export const REACTIONS: Record<Schemas["ReactionShown"]["reaction"], string> = {
  thumbs_up: "👍",
  laugh: "😂",
  wow: "😮",
  sad: "😢",
  angry: "😠",
  clap: "👏",
};

const SHOWN_MS = 3000;

/** What stands beside each player's portrait just now. */
export const recentReactions = signal<Partial<Record<Colour, string>>>({});

const timers = new Map<Colour, ReturnType<typeof setTimeout>>();

export function showReaction({ who, reaction }: Schemas["ReactionShown"]): void {
  const show = (face?: string) => {
    recentReactions.value = { ...recentReactions.peek(), [who.colour]: face };
  };
  show(REACTIONS[reaction]);
  clearTimeout(timers.get(who.colour));
  timers.set(who.colour, setTimeout(show, SHOWN_MS));
}
