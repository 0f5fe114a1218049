import { send } from "./commands";
import { outbox } from "./session";
import type { Command } from "./types";

/** What a control shows, and how it asks for another value. That resolves with whether the table took it. */
export type Asked<Shown, Value = Shown> = readonly [shown: Shown, ask: (value: Value) => Promise<boolean>];

/**
 * A control shows what the player last asked for until the table answers, and otherwise what the table `told`.
 * Controls with one `topic` share that wish. Its command must set the whole value, since it replaces any that is unanswered.
 */
export function asked<Shown, Value extends Shown = Shown>(
  topic: string,
  told: Shown,
  commandFor: (value: Value) => Command,
): Asked<Shown, Value> {
  const wish = outbox.waiting.value.find((letter) => letter.wish?.topic === topic)?.wish;
  return [wish ? (wish.value as Value) : told, (value) => send(commandFor(value), { topic, value })];
}
