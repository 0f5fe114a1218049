/** All that the page has to say, in order. `Questions` shows the first of its kinds, and `MessageArea` the first of the rest. */

import { computed, effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Cause, closeWhenGone } from "./causes";

const QUESTIONS = [
  "question", // the table waits for this player's answer
  "agreed", // what they have said yes to, while they can take it back or must act on it
] as const;

/** The most pressing first. */
const KINDS = [
  "reply", // to the player's own tap: a refusal, a hint
  "trouble", // nothing below can be answered while it lasts
  "place", // what the tapped place would yield, or why it is barred
  "seat", // the player is not at their seat: a bot plays it, or the shared device is between two
  "offer",
  "holdup", // the game stands still or plays itself, and a button ends that
  "news", // what happened to this player
  "note", // why a rule did what it did
  "status",
  "tip",
] as const;

export type MessageKind = (typeof QUESTIONS | typeof KINDS)[number];

/** These go by themselves, once they have been in sight for long enough to read. */
export const PASSING: readonly MessageKind[] = ["reply", "note", "tip"];

export interface Message {
  name: string;
  kind: MessageKind;
  /** Only `Questions` shows it. */
  title?: string;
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

interface Posted extends Omit<Message, "text" | "onClose"> {
  /** It is asked again when the language changes. */
  text: () => string;
  /** It holds no secret, and must outlast its viewer: why a seat was lost. */
  forAnyone?: boolean;
}

const byId = signal<Record<string, Message & { id: string }>>({});

/** Of one kind, the oldest is first, so that an answer is not swapped under a finger. But news leads with the newest. */
function inOrder(kinds: readonly MessageKind[]) {
  const all = Object.values(byId.value);
  return kinds.flatMap((kind) => {
    const ofKind = all.filter((message) => message.kind === kind);
    return kind === "news" ? ofKind.reverse() : ofKind;
  });
}

export const dueQuestions = computed(() => inOrder(QUESTIONS));
export const dueMessages = computed(() => inOrder(KINDS));

function put(id: string, message: Message): void {
  byId.value = { ...byId.peek(), [id]: { ...message, id } };
}

function remove(id: string): void {
  const { [id]: gone, ...kept } = byId.peek();
  if (gone) byId.value = kept;
}

let lastId = 0;
const newId = () => `message-${++lastId}`;

/**
 * Says something once, to whoever is looking now and for no longer than its `cause` stands.
 * It replaces the message of the same name, and a reply replaces any reply. Returns what closes it.
 */
export function post(message: Posted, cause?: Cause): () => void {
  const { name, kind, forAnyone } = message;
  for (const other of Object.values(byId.peek()))
    if (other.name === name || (kind === "reply" && other.kind === kind)) other.onClose?.();
  const id = newId();
  let stopWatching: (() => void) | undefined;
  function onClose() {
    stopWording();
    stopWatching?.();
    remove(id);
  }
  const stopWording = effect(() => put(id, { ...message, text: message.text(), onClose }));
  if (!forAnyone) stopWatching = closeWhenGone(onClose, cause);
  return onClose;
}

/** Says something for as long as the component is mounted and passes a message. */
export function useMessage(message: Message | null): void {
  const [id] = useState(newId);
  const leave = () => remove(id);
  useLayoutEffect(() => (message ? put(id, message) : leave()));
  useLayoutEffect(() => leave, []);
}

/** Answers the player's tap, for a few seconds. */
export function toast(text: string, tone: "plain" | "bad" = "plain"): void {
  post({ name: "toast", kind: "reply", text: () => text, bad: tone === "bad" });
}
