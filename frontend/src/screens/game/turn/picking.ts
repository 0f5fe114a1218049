/** The moves that ask for cards to be chosen. */

import type { DevCard, Resource } from "../../../art";
import type { Picking } from "../../../features/game/ClientModule";
import { type Cards, countOf, tally } from "../../../features/game/cards";
import { legalOf } from "../../../features/game/model";
import { askModules } from "../../../features/game/modules";
import { type Intent, picks } from "../../../features/game/state";
import type { GameView, Move } from "../../../platform/net";

function forCard(view: GameView, card: DevCard): Picking | undefined {
  const [take] = card === "discoveries" ? legalOf(view, "play_discoveries") : [];
  if (take)
    return {
      kind: card,
      count: take.count,
      from: "bank",
      move: (chosen) => ({ do: take.do, take: tally(chosen) }),
    };
  const monopolies = card === "monopoly" ? legalOf(view, "play_monopoly") : [];
  if (monopolies.length === 0) return undefined;
  return { kind: card, count: 1, move: ([named]) => monopolies.find(({ resource }) => resource === named) };
}

export function pickingOf(view: GameView, intent: Intent): Picking | undefined {
  const [discard] = legalOf(view, "discard");
  if (discard) {
    const move = (chosen: readonly Resource[]): Move => ({ do: "discard", cards: tally(chosen) });
    return { kind: view.turn.step, count: discard.count, from: "hand", owed: true, move };
  }
  return intent.kind === "card" ? forCard(view, intent.card) : askModules((module) => module.picking?.(view));
}

export const stockOf = (view: GameView, { from }: Picking): Cards | null =>
  from ? { hand: view.hand, bank: view.bank.resources }[from] : null;

/** Adds a card. When enough are chosen already, it takes the place of the last one. */
export function addPick(view: GameView, picking: Picking, resource: Resource): void {
  const stock = stockOf(view, picking);
  const kept = picks.peek().slice(0, picking.count - 1);
  if (!stock || countOf(tally(kept), resource) < countOf(stock, resource)) picks.value = [...kept, resource];
}
