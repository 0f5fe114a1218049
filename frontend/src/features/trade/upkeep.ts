/** Keeps the trade sheet and its draft in step with the game. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type GameView, onUpdate } from "../../platform/net";
import { waitsFor } from "../game/model";
import { closeSheet, sheet } from "../game/state";
import { amend, canDraft, draft, dropDraft, refreshDraft } from "./draft";
import { handOverKeptMutes } from "./mutes";
import { isTradeOf } from "./outcome";

function closeTrade(): void {
  if (sheet.peek() === "trade") closeSheet();
}

/** The sheet stays open through other players' turns. It closes when the player is needed, and the draft is kept. */
export function useTradeUpkeep(view: GameView): void {
  const [needed, possible] = [waitsFor(view, view.seat), canDraft(view)];
  // A tablet that is turned mounts this anew, and that is no reason to close.
  const wasNeeded = useRef(needed);
  useLayoutEffect(() => {
    if (needed && !wasNeeded.current) closeTrade();
    wasNeeded.current = needed;
  }, [needed]);
  useLayoutEffect(() => void (possible || closeTrade()), [possible]);
  useLayoutEffect(() => refreshDraft(view), [view.hand, view.offers]);
  const turn = useRef(view.turn.number);
  useLayoutEffect(() => {
    if (turn.current === view.turn.number) return;
    turn.current = view.turn.number;
    // The seat that was chosen in one turn would make a side deal in the next.
    if (draft.peek().sent) dropDraft();
    else amend({ to: [], aside: false });
  }, [view.turn.number]);
  useEffect(() => handOverKeptMutes(view), [view.seat]);
  useEffect(
    () =>
      onUpdate(({ events, view: { me } }) => {
        if (events.some((event) => isTradeOf(me.seat, event))) closeTrade();
      }),
    [],
  );
}
