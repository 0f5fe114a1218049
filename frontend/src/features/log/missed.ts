/** What happened while the player was not looking: the line down, the tab hidden or the page closed. */

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type GameView, log, missedAfter, seq, view } from "../../platform/net";
import { t } from "../../platform/words";
import { post } from "../../ui";
import { speak } from "../game/wording";
import { lastSeen } from "./bookmarks";
import { linesOfMove } from "./lines";
import { gatherNews } from "./news/gather";
import { readLog } from "./news/happenings";
import { isSpoken } from "./spoken";

/** The `seq`s between which the player last looked away. The log marks where that began. */
export const missed = signal<{ after: number; until: number } | null>(null);

function catchUp(after: number | null): void {
  const game = view.peek() as GameView;
  const { seats } = game;
  if (after === null) return;
  const entries = log.peek().filter((entry) => entry.seq > after);
  const lines = () =>
    entries.flatMap(({ events }) =>
      linesOfMove(
        events.filter((event) => !isSpoken(event)),
        seats,
      ),
    );
  const notable = () => lines().filter(({ tone }) => tone !== "turn" && tone !== "aside");
  const count = notable().length;
  if (lines().length > 0) missed.value = { after, until: seq.peek() };
  // What happened to the player has messages of its own.
  if (count === 0 || (game.seat !== null && gatherNews(readLog(entries, game).happenings, {}).length > 0))
    return;
  post({
    name: "missed",
    kind: "note",
    text: () => t("help.missed", { count, latest: notable().slice(-1).map(speak).join() }),
  });
}

export function useMissed(): void {
  useEffect(() => {
    const started = log.peek().findLast(({ events }) => events.some(({ type }) => type === "game_started"));
    const seen = lastSeen.seq.peek();
    missed.value = null;
    if (seen !== null && seen >= (started?.seq ?? 0)) catchUp(seen);

    const onReturn = () => {
      if (document.hidden) return;
      catchUp(lastSeen.seq.peek());
      lastSeen.moveTo(seq.peek());
    };
    let known = missedAfter.peek();
    const stopReconnects = missedAfter.subscribe((after) => {
      if (after !== known) catchUp(after);
      known = after;
    });
    const stopFollowing = effect(() => {
      const now = seq.value;
      if (!document.hidden && now) lastSeen.moveTo(now);
    });
    document.addEventListener("visibilitychange", onReturn);
    return () => {
      stopReconnects();
      stopFollowing();
      document.removeEventListener("visibilitychange", onReturn);
    };
  }, []);
}
