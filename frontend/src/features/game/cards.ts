/** Arithmetic on sets of resource cards. */

import { RESOURCES, type Resource } from "../../art";
import { listOf, t } from "../../platform/words";

export type Cards = Partial<Record<Resource, number>> & Record<string, number>;

export const countOf = (cards: Cards | null, resource: Resource): number => cards?.[resource] ?? 0;

export const size = (cards: Cards | null): number =>
  RESOURCES.reduce((sum, resource) => sum + countOf(cards, resource), 0);

export const kindsIn = (cards: Cards): Resource[] =>
  RESOURCES.filter((resource) => countOf(cards, resource) > 0);

/** A set with so many of each resource. Counts under one are left out. */
export function cardsBy(count: (resource: Resource) => number): Cards {
  return Object.fromEntries(RESOURCES.map((each) => [each, count(each)] as const).filter(([, n]) => n > 0));
}

export const adding = (cards: Cards, resource: Resource, count: number): Cards =>
  cardsBy((each) => countOf(cards, each) + (each === resource ? count : 0));

export const without = (cards: Cards | null, taken: Cards | null): Cards =>
  cardsBy((each) => countOf(cards, each) - countOf(taken, each));

export const holds = (hand: Cards | null, cards: Cards): boolean => size(without(cards, hand)) === 0;

export const same = (one: Cards, other: Cards): boolean => holds(one, other) && holds(other, one);

export const tally = (picks: readonly Resource[]): Cards =>
  cardsBy((each) => picks.filter((pick) => pick === each).length);

/** "2 wool and 1 ore" */
export function wordCards(cards: Cards): string {
  const parts = kindsIn(cards).map((resource) => t(`game.some.${resource}`, { count: cards[resource] }));
  return parts.length ? listOf(parts) : t("game.anything");
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const resourceName = (resource: Resource): string => capital(t(`common.resource.${resource}`));
