import { useEffect } from "preact/hooks";
import { onUpdate, type TableEvent } from "../../platform/net";
import { allowSoundOnTaps, playSound } from "../../platform/sounds";
import { fetchMomentsSoon, stageMoments } from "../moments";
import { mayInterrupt } from "../trade/deals";
import { buzzWhenNeeded, callOnMyTurn, keepAwake } from "./attention";
import { cuesOf } from "./cues";
import { showMotion } from "./motion";

/** Shows and sounds what one move caused, for the viewer in seat `me`. */
export function perform(
  events: readonly TableEvent[],
  me: number | null,
  staged?: readonly TableEvent[],
): void {
  const cues = cuesOf(events, me, staged);
  showMotion(cues, me);
  // A player in another tab hears only what needs them.
  for (const sound of cues.sounds) if (!document.hidden || sound === "offer") playSound(sound);
}

/** Motion, sound, "your turn" and a screen that stays on, for the open table. */
export function useEffects(): void {
  useEffect(allowSoundOnTaps, []);
  useEffect(callOnMyTurn, []);
  useEffect(buzzWhenNeeded, []);
  useEffect(keepAwake, []);
  useEffect(fetchMomentsSoon, []);
  useEffect(
    () =>
      onUpdate(({ events, view }) => {
        const noticed =
          view.status === "lobby" ? events : events.filter((event) => mayInterrupt(view, event));
        perform(noticed, view.me.seat, stageMoments(noticed, view));
      }),
    [],
  );
}
