import type { TableEvent } from "../../platform/net";
import { patched } from "../../platform/net/patch";
import type { Film, Scene } from "./film";

/** The position after each number of moves, from none to all. Parts that a move left alone are shared. */
export function scenesOf({ start, frames }: Pick<Film, "start" | "frames">): Scene[] {
  let scene = start;
  const after = frames.map(({ changes }) => {
    scene = patched(scene, changes);
    return scene;
  });
  return [start, ...after];
}

/** Whose cards are open: one seat's, or with null, everyone's. */
export type Viewer = number | null;

export const sees = (viewer: Viewer, ...seats: number[]): boolean =>
  viewer === null || seats.includes(viewer);

/** An event as the viewer knew it at the time. The game is over, so this guards the suspense, not a secret. */
export function asSeenBy(viewer: Viewer, event: TableEvent): TableEvent {
  if (event.type === "card_bought" && !sees(viewer, event.seat)) return { ...event, card: null };
  if (event.type === "stolen" && !sees(viewer, event.seat, event.victim)) return { ...event, resource: null };
  if (event.type === "vow_kept" && !sees(viewer, event.seat)) return { ...event, vow: null };
  return event;
}

/** The move and the seat that a link names. What is missing or out of range falls back to the nearest that exists. */
export function readLink(search: string, moves: number, seats: number): { move: number; viewer: Viewer } {
  const query = new URLSearchParams(search);
  const [move, seat] = ["move", "seat"].map((name) => Number.parseInt(query.get(name) ?? "", 10)) as [
    number,
    number,
  ];
  return { move: Math.min(Math.max(move || 0, 0), moves), viewer: seat >= 0 && seat < seats ? seat : null };
}

export const writeLink = (move: number, viewer: Viewer): string =>
  `?move=${move}${viewer === null ? "" : `&seat=${viewer}`}`;
