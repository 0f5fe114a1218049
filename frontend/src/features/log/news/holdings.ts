/** A player's cards and points, compared with what they were. Whatever changed unasked is news, whether or not it has words of its own. */

import type { GameView } from "../../../platform/net";
import { hasWords, t } from "../../../platform/words";
import { type Cards, cardsBy, countOf, size } from "../../game/cards";
import { seatAt } from "../../game/model";
import type { Happening, Me, Reading } from "./happenings";

export interface Holdings extends Pick<GameView, "game" | "hand" | "scores"> {
  seq: number;
}

const pointsOf = ({ scores }: Holdings, seat: number | null, source: string) =>
  scores[seat ?? -1]?.find((line) => line.source === source)?.points ?? 0;

function cardsChanged(before: Holdings, after: Holdings, explained: readonly Cards[]): Happening[] {
  return (["lost", "got"] as const).flatMap((way) => {
    const cards = cardsBy((resource) => {
      const expected = explained.reduce(
        (sum, each) => sum + countOf(each, resource),
        countOf(before.hand, resource),
      );
      return (countOf(after.hand, resource) - expected) * (way === "got" ? 1 : -1);
    });
    return size(cards) > 0 ? [{ topic: `${way}.cards`, cards }] : [];
  });
}

function pointsChanged(
  before: Holdings,
  after: Holdings,
  { deeds }: Reading,
  { seat, seats }: Me,
): Happening[] {
  const lines = [before, after].flatMap(({ scores }) => scores[seat ?? -1] ?? []);
  return [...new Set(lines.map(({ source }) => source))].flatMap((source): Happening[] => {
    const gainOf = (each: number | null) => pointsOf(after, each, source) - pointsOf(before, each, source);
    const points = gainOf(seat);
    if (points === 0) return [];
    const [topic, opposite] =
      points > 0 ? [`got.${source}`, `lost.${source}`] : [`lost.${source}`, `got.${source}`];
    const outdated = { topic: opposite, settles: true };
    // A move of one's own wins points, or turns a settlement into a city, but does not ask to lose an award.
    const isAward = points < 0 && hasWords(`news.${topic}`);
    if (deeds.length > 0 && (!isAward || deeds.at(-1) === "undone")) return [outdated];
    if (!isAward) return [outdated, { topic, points: Math.abs(points), item: t(`result.score.${source}`) }];
    const taker = seats.findIndex((_, other) => gainOf(other) > 0);
    return [
      outdated,
      { topic, ...(taker < 0 ? { context: "nobody" } : { item: seatAt(seats, taker).name }) },
    ];
  });
}

/** What changed between two moments, beyond what the log between them has told. */
export function changesBetween(before: Holdings, after: Holdings, log: Reading, me: Me): Happening[] {
  const cards = log.deeds.length > 0 ? [] : cardsChanged(before, after, log.explained);
  return [...cards, ...pointsChanged(before, after, log, me)];
}
