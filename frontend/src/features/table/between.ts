/** Between games a table shows its home, once the last game's result has been seen. */

import { effect, signal, untracked } from "@preact/signals";
import { stored } from "../../platform/browser/storage";
import { code, type TableView, view } from "../../platform/net";
import { recalledTables } from "../../platform/net/cookies";
import { isBetweenGames, isVisitor } from "./people";

const TABLES_KEPT = 100;

/** For each table, the last game whose result this browser has shown. */
const seen = stored<Record<string, number>>("results-seen", {});

/** The game whose result is being read. It outlasts a visit to the replay. */
const reading = signal<string | null>(null);

export const gameOf = ({ game }: TableView) => `${code.value}/${game}`;

export const resultIsNews = (table: TableView): boolean =>
  !isVisitor(table) && seen.value[code.value] !== table.game;

/** Whether this browser has yet to tell how the last game ended, or is telling it now. */
export const isEndNews = (table: TableView): boolean =>
  resultIsNews(table) || reading.value === gameOf(table);

export const showsResult = (table: TableView): boolean =>
  table.status === "finished" && (isEndNews(table) || table.practice === "guided");

function noteSeen({ game }: Pick<TableView, "game">): void {
  const others = Object.entries(seen.peek()).filter(([table]) => table !== code.peek());
  seen.value = Object.fromEntries([...others, [code.peek(), game]].slice(-TABLES_KEPT));
}

export function readResult(table: TableView): void {
  reading.value = gameOf(table);
  noteSeen(table);
}

export function leaveResult(): void {
  reading.value = null;
}

/** A newcomer who is shown the home stays there when they take a seat, and is not told of the last game. */
export function passOverResult(table: TableView): void {
  if (isBetweenGames(table)) noteSeen(table);
}

// A restore can put a finished game back in play, and its next end is news again.
effect(() => {
  const table = view.value;
  if (table?.status === "playing" && seen.peek()[code.peek()] === table.game)
    noteSeen({ game: table.game - 1 });
});

// After a week without a visit, or at a new address, storage is empty and the result is no news.
effect(() => {
  const table = view.value;
  if (table && recalledTables.delete(code.peek())) untracked(() => passOverResult(table));
});
