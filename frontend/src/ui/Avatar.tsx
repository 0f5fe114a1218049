import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Colour, Emblem } from "../art";
import { classes } from "./classes";

export const BIRDS = ["pelican", "ibis", "flamingo", "condor", "kiwi", "emu"] as const;
export type Bird = (typeof BIRDS)[number];
export type Mood = "calm" | "pleased" | "cross";

/** The bird that a bot is named after. A person's seat has none, even while a bot plays it. */
export function birdOf(who: {
  name: string;
  bot?: unknown;
  stand_in?: boolean;
  left?: boolean;
}): Bird | undefined {
  return who.bot && !who.stand_in && !who.left
    ? BIRDS.find((bird) => bird === who.name.toLowerCase())
    : undefined;
}

/** The birds that are reacting just now. */
export const moods = signal<Partial<Record<Bird, Mood>>>({});

const faces = signal<typeof import("../art/Face") | null>(null);

interface AvatarProps {
  colour: Colour;
  bird?: Bird;
  /** In place of the bird's present one. */
  mood?: Mood;
  size?: number | string;
  /** Adds the presence dot: filled when here, hollow when away. */
  online?: boolean;
}

export function Avatar({ colour, bird, mood, size = 40, online }: AvatarProps) {
  useEffect(() => {
    if (!bird || faces.peek()) return;
    // Fetched once the page is drawn. If it never comes, the emblem says as much.
    import("../art/Face").then(
      (art) => {
        faces.value = art;
      },
      () => undefined,
    );
  }, [bird]);
  const Face = bird && faces.value?.Face;
  return (
    <span class="avatar">
      <Emblem colour={colour} size={size} />
      {Face && (
        <span class="avatar-bird">
          <Face bird={bird} mood={mood ?? moods.value[bird] ?? "calm"} colour={colour} size={size} />
        </span>
      )}
      {online !== undefined && <span class={classes("presence-dot", online && "online")} />}
    </span>
  );
}
