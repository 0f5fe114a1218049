/** All that the page has to say, in order. `MessageArea` shows the first. */

import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The most pressing first. */
const KINDS = [
  "reply", // to the player's own tap: a refusal, a hint
  "trouble", // nothing below can be answered while it lasts
  "place", // what the tapped place would yield, or why it is barred
  "question", // the table waits for this player's yes or no
  "offer",
  "holdup", // the game stands still or plays itself, and a button ends that
  "news", // what happened to this player
  "note", // why a rule did what it did
  "status",
  "tip",
] as const;

export type MessageKind = (typeof KINDS)[number];

/** These go by themselves, once they have been in sight for long enough to read. */
export const PASSING: readonly MessageKind[] = ["reply", "note", "tip"];

export interface Message {
  name: string;
  kind: MessageKind;
  text?: string;
  /** Drawn in place of the text. */
  body?: ComponentChildren;
  actions?: ComponentChildren;
  bad?: boolean;
  /** The places that the board marks while it is shown. */
  at?: readonly string[];
  onShown?: () => void;
  /** With this, it has a Close button. */
  onClose?: () => void;
}

const byId = signal<Record<string, Message & { id: string }>>({});

/** Of one kind, the oldest is first, so that an answer is not swapped under a finger. But news leads with the newest. */
export const dueMessages = computed(() => {
  const all = Object.values(byId.value);
  return KINDS.flatMap((kind) => {
    const ofKind = all.filter((message) => message.kind === kind);
    return kind === "news" ? ofKind.reverse() : ofKind;
  });
});

function put(id: string, message: Message): void {
  byId.value = { ...byId.peek(), [id]: { ...message, id } };
}

function remove(unwanted: (message: Message & { id: string }) => boolean): void {
  const all = Object.entries(byId.peek());
  const kept = all.filter(([, message]) => !unwanted(message));
  if (kept.length < all.length) byId.value = Object.fromEntries(kept);
}

export function withdraw(...names: string[]): void {
  remove(({ name }) => names.includes(name));
}

export function withdrawKind(...kinds: MessageKind[]): void {
  remove(({ kind }) => kinds.includes(kind));
}

let lastId = 0;
const newId = () => `message-${++lastId}`;

/** Says something once. It replaces the message of the same name, and a reply replaces any reply. */
export function post(message: Message): void {
  const { name, kind } = message;
  const id = newId();
  remove((other) => other.name === name || (kind === "reply" && other.kind === kind));
  put(id, { ...message, onClose: () => remove((other) => other.id === id) });
}

/** Says something for as long as the component is mounted and passes a message. */
export function useMessage(message: Message | null): void {
  const [id] = useState(newId);
  const leave = () => remove((other) => other.id === id);
  useLayoutEffect(() => (message ? put(id, message) : leave()));
  useLayoutEffect(() => leave, []);
}

/** Answers the player's tap, for a few seconds. */
export function toast(text: string, tone: "plain" | "bad" = "plain"): void {
  post({ name: "toast", kind: "reply", text, bad: tone === "bad" });
}

/** Tells this player what happened to them. It stays until they close it, or play on with it in sight. */
export function tell(name: string, text: string): void {
  post({ name, kind: "news", text });
}
