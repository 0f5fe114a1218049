import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { stored } from "../../../platform/browser/storage";
import { pageVisible } from "../../../platform/browser/visibility";
import {
  answerTo,
  api,
  code,
  connection,
  type GameView,
  onUpdate,
  type Schemas,
  seatKey,
  seq,
} from "../../../platform/net";
import { MissedMoves } from "./MissedMoves";

const KEPT_SEATS = 50;

/** How far each seat on this device has watched its game. */
const watchedTo = stored<Record<string, number>>("watched-to", {});

function noteWatched(upTo: number): void {
  const { [seatKey.peek()]: _, ...others } = watchedTo.peek();
  watchedTo.value = Object.fromEntries([
    ...Object.entries(others).slice(-KEPT_SEATS),
    [seatKey.peek(), upTo],
  ]);
}

interface CatchUpProps {
  view: GameView;
  /** The game has turned slow under the player's eyes. */
  wasWatching: boolean;
  children: ComponentChildren;
}

/** In a slow game, a player who comes back first sees what they missed. */
export function CatchUp({ view, wasWatching, children }: CatchUpProps) {
  useState(() => wasWatching && pageVisible.peek() && noteWatched(seq.peek()));
  const isBehind = () => view.status === "playing" && (watchedTo.peek()[seatKey.peek()] ?? 0) < seq.peek();
  const [shown, show] = useState<Schemas["MissedMoves"] | "asking" | "game">(isBehind() ? "asking" : "game");
  const isHere = pageVisible.value && connection.value === "online";
  useEffect(() => {
    if (!isHere) return;
    if (!isBehind()) return show("game");
    let isWanted = true;
    const params = { path: { code: code.peek() }, query: { after: watchedTo.peek()[seatKey.peek()] ?? 0 } };
    answerTo(api.GET("/api/tables/{code}/missed", { params })).then(({ data }) => {
      if (!isWanted) return;
      if (data?.moves.length) return show(data as Schemas["MissedMoves"]);
      noteWatched(seq.peek());
      show("game");
    });
    return () => {
      isWanted = false;
    };
  }, [isHere]);
  useEffect(() => {
    if (shown === "game" && isHere) return onUpdate((update) => noteWatched(update.seq));
  }, [shown, isHere]);
  if (shown === "game") return children;
  if (shown === "asking") return null;
  const finish = () => {
    noteWatched(seq.peek());
    show("game");
  };
  return <MissedMoves key={shown.seq} missed={shown} view={view} onDone={finish} />;
}
