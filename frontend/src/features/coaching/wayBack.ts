import { signal } from "@preact/signals";

/** The review that led to a practice table, by that table's code. It lasts as long as the page. */
export const wayBack = signal<{ table: string; review: string } | null>(null);
