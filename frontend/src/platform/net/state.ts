import { batch, computed, effect, signal } from "@preact/signals";
import { occasion, summons } from "../causes";
import { patched } from "./patch";
import type { LogEntry, Presence, Received, TableEvent, TableView } from "./types";

const NOBODY: Presence = { away: [], host: null, spectators: 0, screens: 0, storing: true, idle: [] };

export const code = signal("");
export const view = signal<TableView | null>(null);
export const seq = signal(0);
export const presence = signal(NOBODY);
export const connection = signal<"connecting" | "online" | "offline">("connecting");

/** On a shared device, the player of each of its tokens, or null for one that holds no seat. */
export const beside = signal<readonly (number | null)[]>([]);

/** Why the table turned this browser away, while it does. */
export const turnedAway = signal<string | null>(null);

/** At a closed table, how this browser's request for a seat stands. */
export const atTheDoor = signal<Received<"waiting"> | null>(null);

/** This browser is taking back its request for a seat, so the end of that request is no refusal. */
export const withdrawing = signal(false);

/** Oldest first. With `earlier`, the server holds older entries. */
export const log = signal<readonly LogEntry[]>([]);
export const earlier = signal(false);

/** The log's entries after this `seq` came while the line was down. */
export const missedAfter = signal<number | null>(null);

/** May add and remove bots and start a game, even as a guest. An idle host keeps this beside whoever acts for them. */
export const mayStart = computed(() => {
  const player = view.value?.me.player ?? null;
  return player !== null && (player === presence.value.host || player === view.value?.host);
});

/** The host, or a regular who acts for them: they run the evening, with its seats, rules and settings. */
export const isHost = computed(
  () => mayStart.value && !!view.value?.club.regulars.includes(view.value.me.player ?? -1),
);

/** What this browser keeps for the player is filed under this, since several may share it. */
export const seatKey = computed(() => `${code.value}/${view.value?.me.player}`);

/** The host themselves, on a device that needs no confirming. Whatever lasts is theirs alone to do. */
export const isFullHost = computed(() => {
  const now = view.value;
  return now?.host != null && now.me.player === now.host && now.club.host_confirmers === null;
});

/** The game is running, and waits for this browser's player. */
export const awaited = computed(() => {
  const now = view.value;
  return (
    now?.status === "playing" &&
    now.paused === null &&
    now.turn.waiting.some(({ seat }) => seat === now.me.seat)
  );
});

effect(() => {
  const now = view.value;
  occasion.value = now && `${seatKey.value}/${now.game}/${now.status === "playing"}`;
  const isCalled = awaited.value && now?.status === "playing" && !now.seats[now.me.seat ?? -1]?.stand_in;
  summons.value = isCalled ? `${now.turn.number}/${now.turn.step}` : null;
});

export interface Update {
  seq: number;
  events: readonly TableEvent[];
  view: TableView;
  before: TableView;
}

const listeners = new Set<(update: Update) => void>();

/** Hears each live update once the signals hold it. What a reconnect brings is only in the log. */
export function onUpdate(listener: (update: Update) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

let clockOffset = 0;

export function serverNow(): number {
  return Date.now() + clockOffset;
}

export function setServerClock(now: number): void {
  clockOffset = now - Date.now();
}

export function resetState(tableCode: string): void {
  batch(() => {
    code.value = tableCode;
    view.value = null;
    seq.value = 0;
    presence.value = NOBODY;
    connection.value = "connecting";
    turnedAway.value = null;
    log.value = [];
    earlier.value = false;
    missedAfter.value = null;
  });
}

/** `since` is the `seq` that the hello gave, in which case the state's log holds only what came after. */
export function applyState(state: Received<"state">, since: number | null): void {
  const isTail = since !== null && since <= state.seq;
  // After a restore from a backup, the page's log may hold moves that the table has lost.
  const wasRestored = state.view.club.restored_at !== view.value?.club.restored_at;
  const continues = isTail && !wasRestored && !state.earlier && state.view.game === view.value?.game;
  batch(() => {
    if (since !== null && state.log.length > 0) missedAfter.value = since;
    if (!continues) earlier.value = state.earlier || (isTail && wasRestored);
    log.value = continues ? [...log.value, ...state.log] : state.log;
    view.value = state.view;
    seq.value = state.seq;
    presence.value = state.presence;
    beside.value = state.beside;
    connection.value = "online";
    turnedAway.value = null;
  });
}

export function applyUpdate({ seq: next, at, events, view: changed }: Received<"update">): void {
  const before = view.value;
  if (!before) return;
  const after = patched(before, changed);
  batch(() => {
    view.value = after;
    seq.value = next;
    if (events.length > 0) log.value = [...log.value, { seq: next, at, events }];
  });
  for (const listener of listeners) listener({ seq: next, events, view: after, before });
}

/** The parameters of a REST request about the open table. */
export function thisTable() {
  return { params: { path: { code: code.peek() } } };
}
