/** Shows moments over the board, one after another. They take no tap, and the log speaks for them to a screen reader. */

import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fleeting } from "../../platform/causes";
import type { GameView, TableEvent } from "../../platform/net";
import { playSound } from "../../platform/sounds";
import { MILLISECONDS, reducedMotion } from "../../ui/animate";
import { momentOf } from "./moments";
import "./moments.css";

/** A seven may bring a flood. More than that is a backlog, of which only the last matter. */
const MOST_WAITING = 2;

interface Staged {
  id: number;
  event: TableEvent;
  view: GameView;
  /** For the dice to come to rest, in milliseconds. */
  wait: number;
}

const NONE: readonly Staged[] = [];
const queue = fleeting(NONE);
let staged = 0;

function next(): void {
  queue.value = queue.value.slice(1);
}

/** The board's box, which changes as a tray opens under it. */
function useBoardBox() {
  const board = () => document.querySelector(".board") ?? document.body;
  const [box, setBox] = useState(() => board().getBoundingClientRect());
  useEffect(() => {
    const resizes = new ResizeObserver(() => setBox(board().getBoundingClientRect()));
    for (const element of [board(), document.body]) resizes.observe(element);
    return () => resizes.disconnect();
  }, []);
  return {
    left: `${box.x + box.width / 2}px`,
    top: `${box.y + box.height / 2}px`,
    "--room": `${box.width - 12}px`,
  };
}

function Shown({ event, view, wait }: Staged) {
  const moment = momentOf(event, view);
  const place = useBoardBox();
  useEffect(() => {
    // Whoever acts wants to see the board. The tap itself goes where it was aimed.
    const acts = new AbortController();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, next, { capture: true, signal: acts.signal });
    return () => acts.abort();
  }, []);
  if (!moment) return null;
  return (
    <div
      class="moment"
      data-moment={moment.name}
      style={{ ...place, "--wait": `${wait}ms` }}
      onAnimationStart={({ animationName }) => animationName === "moment-in" && playSound(moment.sound)}
      onAnimationEnd={({ animationName }) => animationName === "moment-out" && next()}
    >
      <span class="moment-backdrop">{moment.backdrop}</span>
      <span class="moment-picture">{moment.picture}</span>
      <p>
        <b class="serif">{moment.title}</b>
        {moment.text}
      </p>
    </div>
  );
}

function Stage() {
  const [first] = queue.value;
  return first && <Shown key={first.id} {...first} />;
}

export function raiseStage(): void {
  const host = Object.assign(document.createElement("div"), { className: "moments", ariaHidden: "true" });
  render(<Stage />, document.body.appendChild(host));
}

/** Returns the events that make a moment. */
export function stage(events: readonly TableEvent[], view: GameView): TableEvent[] {
  if (document.hidden) return [];
  const hasRoll = events.some(({ type }) => type === "rolled") && !reducedMotion();
  const found = events.filter((event) => momentOf(event, view));
  const added = found.map((event, i) => ({
    id: ++staged,
    event,
    view,
    wait: hasRoll && i === 0 ? MILLISECONDS.dice : 0,
  }));
  if (added.length > 0) queue.value = [...queue.value, ...added].slice(-MOST_WAITING);
  return found;
}
