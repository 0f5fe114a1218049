import type { ComponentChildren } from "preact";
import type { Resource } from "../../../art";
import { countOf, tally, without } from "../../../features/game/cards";
import { intent, picks, sheet } from "../../../features/game/state";
import { Hand } from "../../../features/hand/Hand";
import { addCard, canTrade, openTrade } from "../../../features/trade/draft";
import type { GameView } from "../../../platform/net";
import { addPick, pickingOf } from "../turn/picking";

/** The player's own cards. A tap puts one in the discard, or starts a trade with it. */
export function MyHand({ view, children }: { view: GameView; children?: ComponentChildren }) {
  const picking = pickingOf(view, intent.value);
  const discarding = picking?.from === "hand";
  const trade = (resource: Resource) => {
    if (sheet.peek() !== "trade") openTrade();
    addCard(view, countOf(view.hand, resource) ? "give" : "get", resource);
  };
  const onTap = discarding ? (resource: Resource) => addPick(view, picking, resource) : trade;
  return (
    <Hand
      hand={without(view.hand, discarding ? tally(picks.value) : null)}
      onTap={discarding || (!picking && canTrade(view)) ? onTap : undefined}
    >
      {children}
    </Hand>
  );
}
