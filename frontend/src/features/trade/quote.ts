import { RESOURCES, type Resource } from "../../art";
import { adding, type Cards, countOf, kindsIn, size, without } from "../game/cards";
import type { Draft } from "./draft";

/**
 * What the bank would ask for the cards wanted: one lot a card, at the rates that the server gave.
 * Lots come from the resources put up or, with none put up, from what the player can spare.
 */
export function bankPrice(
  { give, get, keep }: Pick<Draft, "give" | "get" | "keep">,
  hand: Cards,
  rates: Cards,
) {
  const named = kindsIn(give);
  const sources = named.length ? named : RESOURCES.filter((resource) => !countOf(get, resource));
  const spare = named.length ? hand : without(hand, keep);
  let price: Cards = {};
  const left = (cards: Cards, resource: Resource) => countOf(cards, resource) - countOf(price, resource);
  for (let lot = 0; lot < size(get); lot++) {
    const [affordable] = sources
      .filter((resource) => left(spare, resource) >= countOf(rates, resource))
      .sort(
        (a, b) =>
          Math.max(0, left(give, b)) - Math.max(0, left(give, a)) ||
          countOf(rates, a) - countOf(rates, b) ||
          left(spare, b) - left(spare, a),
      );
    const source = affordable ?? named[0];
    if (!source) return null;
    price = adding(price, source, countOf(rates, source));
  }
  return size(price) ? price : null;
}
