import { signal } from "@preact/signals";

export type Sheet =
  | "menu"
  | "join"
  | "claim"
  | "rename"
  | "invite"
  | "device"
  | "players"
  | "settings"
  | "rules"
  | "dice"
  | "standings"
  | "chat"
  | "enrol"
  | "members"
  | "companion"
  | "evening"
  | "notifications"
  | "orders"
  | "questions"
  | "saved"
  | "lastRound"
  | "foul";

/** The table-wide dialog that is open. One replaces another, so they never pile up. */
export const sheet = signal<Sheet | null>(null);

export const opens = (next: Sheet) => () => {
  sheet.value = next;
};

export function closeSheet(): void {
  sheet.value = null;
}
