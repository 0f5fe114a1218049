import type { GameView } from "../../platform/net";
import { holds, same, size } from "../game/cards";
import { legalOf, seatAt } from "../game/model";
import { draft } from "./draft";

export type Proposal = NonNullable<ReturnType<typeof proposalOf>>;

/** Where the draft would go, and whether it is there already. Null while no offer can be made. */
export function proposalOf(view: GameView) {
  const { give, get, counters, aside, to: chosen } = draft.value;
  const [template] = legalOf(view, "offer");
  if (!template) return null;
  const answered = view.offers.find(({ id }) => id === counters);
  const usual = template.to.filter((seat) => !template.side_deals.includes(seat));
  const to = answered ? [answered.seat] : [...(chosen.length || aside ? chosen : usual)].sort();
  const sideDeal = aside || to.some((seat) => template.side_deals.includes(seat));
  const sent = view.offers.find(
    (offer) =>
      offer.seat === view.seat && same(offer.give, give) && same(offer.get, get) && `${offer.to}` === `${to}`,
  );
  const sides = Math.sign(size(give)) + Math.sign(size(get));
  const complete = to.length > 0 && sides >= (sideDeal || answered ? 2 : 1) && holds(view.hand, give);
  const { name } = seatAt(view.seats, to[0] ?? null);
  return { usual, others: template.side_deals, answered, to, name, sideDeal, sent, complete };
}
