/** What has happened to this player, summed up under a few topics and worded as "you". */

import { hasWords, listOf, t } from "../../../platform/words";
import { cardsBy, countOf, wordCards } from "../../game/cards";
import type { Dated } from "./happenings";

/** How topics begin, the least grave first. */
const GRAVITY = [
  "vote_ended",
  "bank_short",
  "got",
  "bot_moved",
  "timer_moved",
  "traded",
  "lost",
  "bot_discarded",
  "timer_discarded",
  "confiscated",
  "robbed",
  "monopoly",
];

const gravityOf = (topic: string) => GRAVITY.findIndex((start) => topic.startsWith(start));

export interface News {
  topic: string;
  /** The entries that it sums up. */
  seqs: number[];
  text: string;
}

function word(topic: string, all: readonly Dated[]): string {
  if (topic === "traded") return all.map(({ item }) => item).join(" ");
  const items = [...new Set(all.flatMap(({ item }) => item ?? []))];
  const sum = (amount: (each: Dated) => number) => all.reduce((total, each) => total + amount(each), 0);
  const points = sum(({ points = 0 }) => points);
  const key = points > 0 && !hasWords(`news.${topic}`) ? topic.replace(/\..*/, ".points") : topic;
  return t(`news.${key}`, {
    items: listOf(items),
    count: items.length,
    cards: wordCards(cardsBy((resource) => sum(({ cards = {} }) => countOf(cards, resource)))),
    points: t("common.points", { count: points }),
    context: all.at(-1)?.context,
  });
}

/** `seen` has the last `seq` of each topic that the player has read. */
export function gatherNews(happenings: readonly Dated[], seen: Partial<Record<string, number>>): News[] {
  const topics = [...new Set(happenings.map(({ topic }) => topic))].sort(
    (a, b) => gravityOf(a) - gravityOf(b),
  );
  return topics.flatMap((topic) => {
    const unseen = happenings.filter((each) => each.topic === topic && each.seq > (seen[topic] ?? 0));
    const all = unseen.slice(unseen.findLastIndex(({ settles }) => settles) + 1);
    return all.length > 0 ? [{ topic, seqs: all.map(({ seq }) => seq), text: word(topic, all) }] : [];
  });
}
