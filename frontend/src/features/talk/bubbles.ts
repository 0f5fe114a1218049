/** What is being said at the table just now. */

import { computed, effect } from "@preact/signals";
import { layout } from "../../platform/browser/viewport";
import { fleeting } from "../../platform/causes";
import { onUpdate, type Schemas, view } from "../../platform/net";
import { playSound } from "../../platform/sounds";
import { birdOf, type Mood } from "../../ui";
import { type Bird, moods } from "../../ui/Avatar";
import { inOrder } from "../game/model";
import { isHeard, isSilenced } from "../log/silence";
import { isSpoken, type Spoken, wordsOf } from "../log/spoken";
import { advanced, joined, sideOf, type Waiting } from "./queue";

type Speaker = Schemas["Person"];

export interface Bubble extends Waiting {
  key: number;
  who: Speaker;
  bird?: Bird;
  mood: Mood;
  /** The middle of the speaker's chip, as a part of the row's width. Somebody who sits out has none. */
  at?: number;
  /** The line of the chat that it shows, if it is one. */
  said?: Spoken;
}

const SOUND_GAP_MS = 1500;

const queue = fleeting<readonly Bubble[] | null>(null);
let timer: ReturnType<typeof setTimeout>;
let lastKey = 0;
let soundedAt = -Infinity;

export const bubbles = computed(() =>
  (queue.value ?? []).filter(({ who, since }) => since !== undefined && !isSilenced(who.name)),
);

// A bird wears its bubble's mood for as long as that is in sight.
effect(() => {
  const worn = bubbles.value.flatMap(({ bird, mood }) => (bird ? [[bird, mood]] : []));
  moods.value = Object.fromEntries(worn);
});

function advance(waiting = queue.peek() ?? []): void {
  const now = performance.now();
  const heard = waiting.filter(({ who }) => !isSilenced(who.name));
  const { bubbles: left, next } = advanced(heard, now, layout.peek() !== "laptop");
  queue.value = left.length ? left : null;
  clearTimeout(timer);
  if (left.length) timer = setTimeout(() => advance(), next - now);
}

// A lane has room for fewer than the panels have.
layout.subscribe(() => advance());

function chipOf({ id }: Speaker): number | undefined {
  const now = view.peek();
  if (!now || now.status === "lobby") return undefined;
  const order = inOrder(now);
  const place = order.findIndex((seat) => now.seats[seat]?.id === id);
  return place < 0 ? undefined : (place + 0.5) / order.length;
}

/** Shows some words at a player's chip for long enough to read, on this page alone. A muted player's are left out. */
export function showBubble(who: Speaker, text: string, mood: Mood = "calm", said?: Spoken): void {
  const at = chipOf(who);
  const side = sideOf(at ?? 0.5, text);
  const seat = view.peek()?.seats.find(({ id }) => id === who.id);
  advance(
    joined(queue.peek() ?? [], {
      key: ++lastKey,
      who,
      bird: seat && birdOf(seat),
      text,
      mood,
      said,
      at,
      side,
    }),
  );
}

/** Starts every bubble's time again, for a screen that has had no room for them. */
export function holdBubbles(): void {
  advance((queue.peek() ?? []).map((bubble) => ({ ...bubble, since: undefined })));
}

/** Turns what people say into bubbles, until the returned function is called. */
export function hearTalk(): () => void {
  return onUpdate(({ events, view: { me } }) => {
    for (const said of events.filter(isHeard).filter(isSpoken)) {
      showBubble(said.who, wordsOf(said), "calm", said);
      if (said.who.id === me.player || document.hidden || performance.now() < soundedAt + SOUND_GAP_MS)
        continue;
      soundedAt = performance.now();
      playSound("talk");
    }
  });
}
