/** Whatever is open has a cause and a viewer, and closes when either goes. */

import { effect, type Signal, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether there is still a reason to be open. It is called again whenever a signal that it reads changes. */
export type Cause = () => boolean;

/** Who is looking, at which table, and in or after which game. Null while no table is open. */
export const occasion = signal<string | null>(null);

/** What the game is waiting for the viewer to do, if anything. */
export const summons = signal<string | null>(null);

/** Calls `close` once, when the cause or the present occasion has gone. Returns what stops the watch. */
export function closeWhenGone(close: () => void, cause: Cause = () => true): () => void {
  const openedOn = occasion.peek();
  return effect(function (this: { dispose(): void }) {
    if ((openedOn === null || occasion.value === openedOn) && cause()) return;
    this.dispose();
    untracked(close);
  });
}

/** A signal for a draft, or for what is open. It goes back to `closed` when its cause or its occasion goes. */
export function fleeting<Value>(closed: Value, cause?: (value: Value) => boolean): Signal<Value> {
  const held = signal(closed);
  const close = () => {
    held.value = closed;
  };
  effect(() => {
    const { value } = held;
    if (value !== closed) return closeWhenGone(close, cause && (() => cause(value)));
  });
  return held;
}

/** For what covers the game. Besides going with its occasion, it closes when the game asks something new of the viewer. */
export function useGivesWay(close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    let known = summons.peek();
    return closeWhenGone(
      () => latest.current(),
      () => {
        if (summons.value === null) known = null;
        return summons.value === known;
      },
    );
  }, []);
}
