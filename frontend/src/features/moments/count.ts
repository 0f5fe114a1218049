/** A win, counted out step by step. It touches no page, so that it can be tested without a browser. */

import type { Place } from "../../board";
import type { GameView } from "../../platform/net";
import type { FaceDown } from "../game/ClientModule";

export type Ended = Pick<GameView, "winners" | "scores" | "pieces">;

export interface Gain {
  seat: number;
  source: string;
  points: number;
  /** Where a building stands. */
  at?: Place;
}

export interface Step {
  ms: number;
  /** The winner whose points are being counted. */
  seat: number;
  gain?: Gain;
  /** The cards on show, of which the first `turned` are face up. */
  deck?: FaceDown;
  turned?: number;
}

export const HIDDEN = "victory_cards";

const MS = {
  dimming: 450,
  building: 240,
  /** All of one winner's buildings, if they are many. */
  buildings: 1200,
  award: 400,
  rest: 150,
  rising: 300,
  nextCard: 300,
  turning: 500,
  hold: 400,
  reading: 1300,
};

export const totalOf = ({ scores }: Ended, seat: number, except?: string): number =>
  (scores[seat] ?? []).reduce((sum, { source, points }) => sum + (source === except ? 0 : points), 0);

function openGains({ scores, pieces }: Ended, seat: number): Gain[] {
  return (scores[seat] ?? []).flatMap(({ source, count, points }): Gain[] => {
    if (source !== "settlements" && source !== "cities")
      return source === HIDDEN ? [] : [{ seat, source, points }];
    return (pieces[seat]?.[source] ?? []).map((at) => ({ seat, source, points: points / count, at }));
  });
}

/** The seat of each face-down point. The winners' come last, since they settle it. */
export function hiddenPoints({ scores, winners }: Ended): number[] {
  return scores
    .flatMap((lines, seat) =>
      Array<number>(lines.find(({ source }) => source === HIDDEN)?.count ?? 0).fill(seat),
    )
    .sort((a, b) => Number(winners.includes(a)) - Number(winners.includes(b)));
}

/** `secrets` are the modules' cards, which score nothing. Each of the `hidden` scores a point once it has turned. */
export function countOut(game: Ended, secrets: readonly FaceDown[], hidden: FaceDown): Step[] {
  const { winners } = game;
  const gains = winners.flatMap((seat) => openGains(game, seat));
  const buildings = gains.filter(({ at }) => at).length;
  const gap = Math.min(MS.building, (MS.buildings * Math.min(winners.length, 2)) / buildings);
  const steps: Step[] = [{ ms: MS.dimming, seat: winners[0] ?? 0 }];
  const add = (step: Omit<Step, "seat">) => {
    const scorer = step.gain?.seat ?? -1;
    steps.push({ ...step, seat: winners.includes(scorer) ? scorer : (steps.at(-1)?.seat ?? 0) });
  };
  for (const [index, gain] of gains.entries()) {
    const isTheirLast = gains[index + 1]?.seat !== gain.seat;
    add({ gain, ms: (gain.at ? gap : MS.award) + (isTheirLast ? MS.rest : 0) });
  }
  for (const deck of [...secrets, hidden].filter(({ cards }) => cards.length > 0)) {
    const scoreOf = (card?: { seat: number }) =>
      card && deck === hidden ? { seat: card.seat, source: HIDDEN, points: 1 } : undefined;
    const { length } = deck.cards;
    add({ deck, turned: 0, ms: MS.rising });
    for (let turned = 1; turned <= length; turned++)
      add({
        deck,
        turned,
        gain: scoreOf(deck.cards[turned - 2]),
        ms: turned < length ? MS.nextCard : MS.turning,
      });
    add({
      deck,
      turned: length,
      gain: scoreOf(deck.cards.at(-1)),
      ms: deck === hidden ? MS.hold : MS.reading,
    });
  }
  return steps;
}

/** A seat's points after these gains. A winner's are counted from nothing, and the others' from what was in sight. */
export function pointsAfter(game: Ended, gains: readonly Gain[], seat: number): number {
  const start = game.winners.includes(seat) ? 0 : totalOf(game, seat, HIDDEN);
  return gains.reduce((sum, gain) => sum + (gain.seat === seat ? gain.points : 0), start);
}
