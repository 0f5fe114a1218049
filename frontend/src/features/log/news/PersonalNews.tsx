/** Tells a player what happened to them, until they have seen it. It is read from the log, so a reload loses nothing. */

import { useEffect } from "preact/hooks";
import { stored } from "../../../platform/browser/storage";
import { dueMessages, useMessage } from "../../../platform/messages";
import { earlier, type GameView, loadEarlier, log, seatKey, sent, seq } from "../../../platform/net";
import { t } from "../../../platform/words";
import { missed } from "../missed";
import { gatherNews, type News, type Topic } from "./gather";

/** The last `seq` that was read of each topic, and of `all` of them. */
type Seen = Partial<Record<Topic | "all", number>>;

const KEPT_TABLES = 20;
/** After a long absence, the log is fetched back this far. */
const MOST_ENTRIES = 600;
/** News that came up later than this before a move was not read by whoever made it. */
const GLANCE_MS = 1500;

const seenByTable = stored<Record<string, Seen>>("news-seen", {});

function keep(seen: Seen): void {
  const { [seatKey.peek()]: _, ...others } = seenByTable.peek();
  seenByTable.value = Object.fromEntries([
    ...Object.entries(others).slice(-KEPT_TABLES),
    [seatKey.peek(), seen],
  ]);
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
  const news = gatherNews(entries.slice(start + 1), view, seen);
  useEffect(() => {
    if (incomplete) void loadEarlier();
  }, [incomplete, entries[0]]);
  useEffect(() => {
    if (!incomplete && news.length === 0 && (seen.all ?? -1) < now) keep({ all: now });
  }, [incomplete, news.length, now]);
  useSeenByPlayingOn();
  return (
    <>
      {news.map((each) => (
        <Item
          key={`${each.topic} ${each.seqs.at(-1)}`}
          news={each}
          onClose={() => keep({ ...seenByTable.peek()[seatKey.peek()], [each.topic]: now })}
        />
      ))}
    </>
  );
}
