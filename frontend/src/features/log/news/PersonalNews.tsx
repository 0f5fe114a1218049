/** Tells a player what happened to them, until they have seen it. It is read from the log and from what they last held, so a reload loses nothing. */

import type { Signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { stored } from "../../../platform/browser/storage";
import { dueMessages, useMessage } from "../../../platform/messages";
import { earlier, type GameView, loadEarlier, log, seatKey, sent, seq } from "../../../platform/net";
import { t } from "../../../platform/words";
import { missed } from "../missed";
import { gatherNews, type News } from "./gather";
import { type Dated, readLog } from "./happenings";
import { changesBetween, type Holdings } from "./holdings";

/** The last `seq` that was read of each topic, and of `all` of them. */
type Seen = Partial<Record<string, number>>;

/** What the player held when this browser last looked, and the changes to it that the log does not tell. */
interface Watch {
  held: Holdings;
  changes: Dated[];
}

const KEPT_TABLES = 20;
/** After a long absence, the log is fetched back this far. */
const MOST_ENTRIES = 600;
/** News that came up later than this before a move was not read by whoever made it. */
const GLANCE_MS = 1500;

const seenByTable = stored<Record<string, Seen>>("news-seen", {});

const watchByTable = stored<Record<string, Watch>>("news-held", {});

function keep<Value>(byTable: Signal<Record<string, Value>>, value: Value): void {
  const { [seatKey.peek()]: _, ...others } = byTable.peek();
  byTable.value = Object.fromEntries([
    ...Object.entries(others).slice(-KEPT_TABLES),
    [seatKey.peek(), value],
  ]);
}

/** Brings the watch up to the present. That takes the log of all the time between. */
function watchNow(view: GameView, seenUpTo: number): Watch {
  const held = { seq: seq.value, game: view.game, hand: view.hand, scores: view.scores };
  const last = watchByTable.value[seatKey.value];
  if (last?.held.game !== view.game) return { held, changes: [] };
  // Another tab may be ahead of this one, and a finished game shows points that were hidden.
  if (last.held.seq >= held.seq || view.status !== "playing") return last;
  const between = log.value.filter((entry) => entry.seq > last.held.seq);
  const isWhole = !earlier.value || between.length < log.value.length;
  const found = isWhole ? changesBetween(last.held, held, readLog(between, view), view) : [];
  const unread = last.changes.filter((each) => each.seq > seenUpTo);
  return { held, changes: [...unread, ...found.map((each) => ({ ...each, seq: held.seq }))] };
}

function Item({ news, onClose }: { news: News; onClose: () => void }) {
  const away = missed.value;
  const wasAway = away && news.seqs.some((each) => each > away.after && each <= away.until);
  const text = wasAway ? t("news.away", { news: news.text }) : news.text;
  useMessage({ name: news.topic, kind: "news", text, onClose });
  return null;
}

/** Whoever plays on with news in sight has seen it. A roll does not count: the hand makes that one by itself. */
function useSeenByPlayingOn(): void {
  useEffect(() => {
    let first = { id: "", since: 0 };
    const stopWatching = dueMessages.subscribe(([message]) => {
      if (message?.id !== first.id) first = { id: message?.id ?? "", since: performance.now() };
    });
    const stopListening = sent.subscribe((move) => {
      const [message] = dueMessages.peek();
      const read = message?.kind === "news" && performance.now() - first.since > GLANCE_MS;
      if (move && move.do !== "roll" && read) message.onClose?.();
    });
    return () => {
      stopWatching();
      stopListening();
    };
  }, []);
}

export function PersonalNews({ view }: { view: GameView }) {
  const entries = log.value;
  const now = seq.value;
  const seen = seenByTable.value[seatKey.value] ?? {};
  const all = seen.all ?? now;
  const start = entries.findLastIndex(
    (entry) => entry.seq <= all || entry.events.some(({ type }) => type === "game_started"),
  );
  const incomplete = start < 0 && earlier.value && entries.length < MOST_ENTRIES;
  const watch = incomplete ? undefined : watchNow(view, all);
  const news = gatherNews(
    [
      ...readLog(entries.slice(start + 1), view).happenings,
      ...(watch?.changes.filter((each) => each.seq > all) ?? []),
    ],
    seen,
  );
  useLayoutEffect(() => watch && keep(watchByTable, watch), [watch?.held.seq]);
  useEffect(() => {
    if (incomplete) void loadEarlier();
  }, [incomplete, entries[0]]);
  useEffect(() => {
    if (!incomplete && news.length === 0 && (seen.all ?? -1) < now) keep(seenByTable, { all: now });
  }, [incomplete, news.length, now]);
  useSeenByPlayingOn();
  return (
    <>
      {news.map((each) => (
        <Item
          key={`${each.topic} ${each.seqs.at(-1)}`}
          news={each}
          onClose={() => keep(seenByTable, { ...seenByTable.peek()[seatKey.peek()], [each.topic]: now })}
        />
      ))}
    </>
  );
}
