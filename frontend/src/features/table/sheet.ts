import { signal } from "@preact/signals";

/** The name of the table-wide dialog that is open. One replaces another, so they never pile up. */
export const sheet = signal<string | null>(null);

export const opens = (next: string) => () => {
  sheet.value = next;
};

export function closeSheet(): void {
  sheet.value = null;
}
