import { useEffect, useState } from "preact/hooks";
import { navigate } from "../../platform/browser/router";
import { perform } from "../effects";
import type { Film } from "./film";
import { asSeenBy, readLink, writeLink } from "./scenes";

const SPEEDS = [1, 2, 4];
const MOVE_MS = 900;
/** Safari refuses a page that rewrites its address more than about three times a second. */
const ADDRESS_MS = 350;

export type Playback = ReturnType<typeof usePlayback>;

/** Where a replay stands, and its controls. The page's address follows, so it is a link to this move. */
export function usePlayback({ frames, players }: Film) {
  const [linked] = useState(() => readLink(location.search, frames.length, players.length));
  const [move, setMove] = useState(linked.move);
  const [viewer, setViewer] = useState(linked.viewer);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = frames.length;

  function show(next: number) {
    const frame = next === move + 1 && frames[move];
    if (frame)
      perform(
        frame.events.map((event) => asSeenBy(viewer, event)),
        viewer,
      );
    setMove(Math.min(Math.max(next, 0), last));
  }

  useEffect(() => {
    if (!playing) return;
    if (move === last) return setPlaying(false);
    const timer = setTimeout(() => show(move + 1), MOVE_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, move, speed, viewer]);

  useEffect(() => {
    const { pathname } = location;
    const rewrite = () =>
      location.pathname === pathname && navigate(pathname + writeLink(move, viewer), { replace: true });
    const timer = setTimeout(rewrite, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [move, viewer]);

  return {
    move,
    last,
    viewer,
    playing,
    speed,
    setViewer,
    goTo(next: number) {
      setPlaying(false);
      show(next);
    },
    togglePlay() {
      if (!playing && move === last) setMove(0);
      setPlaying(!playing);
    },
    nextSpeed: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
  };
}
