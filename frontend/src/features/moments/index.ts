/** The win and the shorter moments. What they show is fetched once the table is drawn. */

import type { TableEvent, TableView } from "../../platform/net";
import { lazyScreen } from "../../ui/lazyScreen";

export { closeWin, showsWin } from "./due";

const QUIET_MS = 2000;

let stage: typeof import("./shows").stage | undefined;

export const Win = lazyScreen(async () => {
  const shows = await import("./shows");
  await shows.ready;
  stage = shows.stage;
  return shows.Win;
});

export function fetchMomentsSoon(): () => void {
  const timer = setTimeout(Win.preload, QUIET_MS);
  return () => clearTimeout(timer);
}

/** Shows the moments among these events. Returns the events whose sound is seen to. */
export function stageMoments(events: readonly TableEvent[], table: TableView): TableEvent[] {
  if (table.status === "playing") return stage?.(events, table) ?? [];
  return events.filter(({ type }) => type === "game_ended");
}
