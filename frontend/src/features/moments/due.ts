/** Whether a finished game's win is still to be played. */

import { effect, signal } from "@preact/signals";
import { stored } from "../../platform/browser/storage";
import { code, type TableView, view } from "../../platform/net";
import { gameOf, resultIsNews } from "../table/between";

const TABLES_KEPT = 100;

/** For each table, the last game whose win this browser has played. */
const played = stored<Record<string, number>>("wins-played", {});

/** The game that this page saw being played, and the one whose win it is playing. */
const watched = signal<string | null>(null);
const playing = signal<string | null>(null);

effect(() => {
  const table = view.value;
  if (table?.status === "playing") {
    watched.value = gameOf(table);
    // A restore has put the game back in play, so it will be won anew.
    if (played.peek()[code.peek()] === table.game) notePlayed(table.game - 1);
  }
  if (!code.value) closeWin();
});

/** A browser plays a win once, if it watched the game or has the result coming. A TV goes by what it watched alone. */
export function showsWin(table: TableView, { tv = false } = {}): boolean {
  if (table.status !== "finished" || table.stopped_by?.too_early) return false;
  const game = gameOf(table);
  if (tv) return watched.value === game;
  const isDue = (watched.value === game || resultIsNews(table)) && played.value[code.value] !== table.game;
  return isDue || playing.value === game;
}

function notePlayed(game: number): void {
  const others = Object.entries(played.peek()).filter(([each]) => each !== code.peek());
  played.value = Object.fromEntries([...others, [code.peek(), game]].slice(-TABLES_KEPT));
}

export function noteWinPlayed(table: TableView): void {
  playing.value = gameOf(table);
  notePlayed(table.game);
}

export function closeWin(): void {
  watched.value = null;
  playing.value = null;
}
