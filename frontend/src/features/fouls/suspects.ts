/** A first guess at a call, from what was said. The caller corrects it before sending. */

import type { TableEvent } from "../../platform/net";
import type { Cards } from "../game/cards";
import { cardOf, isSpoken, type Spoken } from "../log/spoken";

/** Lines further from the tapped one than this belong to another conversation. */
const NEAR = 4;

/** The speaker of `line`, whichever of the `others` spoke nearest to it, and the cards that their phrases put up. */
export function suspectsOf(line: Spoken, events: readonly TableEvent[], others: readonly number[]) {
  const spoken = events.filter(isSpoken).filter(({ who }) => others.includes(who.id));
  const at = spoken.indexOf(line);
  const distance = (each: Spoken) => Math.abs(spoken.indexOf(each) - at);
  const near = (at < 0 ? [line] : spoken.slice(Math.max(0, at - NEAR), at + NEAR + 1)).sort(
    (a, b) => distance(a) - distance(b),
  );
  const named = [
    ...new Set([...near.map(({ who }) => who.id), ...(others.length === 2 ? others : [])]),
  ].slice(0, 2);
  const cards: Record<number, Cards> = {};
  for (const each of near) {
    if (each.type !== "phrase" || !named.includes(each.who.id)) continue;
    const card = cardOf(each.phrase);
    // What one of them needs, the other would have given.
    const giver = each.phrase.startsWith("have") ? each.who.id : named.find((id) => id !== each.who.id);
    if (card && giver !== undefined) cards[giver] ??= { [card]: 1 };
  }
  return { named, cards };
}
