import { signal } from "@preact/signals";

/** A new table whose game starts as soon as its page is there to add its randomness to the dice. */
export const startsAtOnce = signal<string | null>(null);
