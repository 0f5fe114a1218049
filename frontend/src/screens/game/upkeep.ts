/** Drops what the player was in the middle of when the game has moved past it. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { closeSheet, IDLE, intend, sheet } from "../../features/game/state";
import { layout } from "../../platform/browser/viewport";
import { type GameView, onUpdate } from "../../platform/net";
import { explainSurprises } from "./help/surprises";

export function useUpkeep(view: GameView): void {
  const { number, step } = view.turn;
  const moment = [number, step, view.paused];
  // Somebody else's building is no reason to put down a card that one is reading.
  useLayoutEffect(() => intend(IDLE), [...moment, JSON.stringify(view.pieces[view.seat ?? -1])]);

  // A laptop has the log and the bank in sight, and no sheet for them.
  useLayoutEffect(() => {
    if (layout.peek() === "laptop" && (sheet.peek() === "log" || sheet.peek() === "bank")) closeSheet();
  }, [layout.value]);

  useEffect(
    () =>
      onUpdate(({ events, view: now }) => {
        if (now.status === "playing") explainSurprises(now, events);
      }),
    [],
  );
}
