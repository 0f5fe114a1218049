/** Whose bubble is in sight, and for how long. It touches no page and no clock. */

/** The part of a phone's lane that a bubble takes. */
export type Side = "left" | "right" | "both";

export interface Waiting {
  who: { id: number };
  text: string;
  side: Side;
  /** When it came into sight. */
  since?: number;
}

/** One who talks faster than others can read loses the oldest lines that wait. The log keeps them. */
const MOST_WAITING = 2;
/** A longer line is cut short, so it is no slower to read. */
const MOST_LETTERS = 100;
/** A longer line needs the whole lane. */
const SHORT = 26;

/** `at` is the middle of the speaker's chip, from 0 at the lane's left to 1 at its right. */
export function sideOf(at: number, text: string): Side {
  if (text.length > SHORT || at === 0.5) return "both";
  return at < 0.5 ? "left" : "right";
}

/** Time to notice it and read it slowly, or just to read it when another waits for its place. */
function lifetime({ text }: Waiting, pressed: boolean): number {
  const letters = Math.min(text.length, MOST_LETTERS);
  return pressed ? 1800 + letters * 50 : 5500 + letters * 70;
}

export function joined<Each extends Waiting>(queue: readonly Each[], next: Each): Each[] {
  const waiting = queue.filter(({ who, since }) => who.id === next.who.id && since === undefined);
  return [...queue.filter((each) => waiting.length < MOST_WAITING || each !== waiting[0]), next];
}

/** The queue as it stands `now`, and when it next changes. Without a `lane`, each speaker has a place of their own. */
export function advanced<Each extends Waiting>(queue: readonly Each[], now: number, lane: boolean) {
  const clash = (a: Each, b: Each) =>
    a.who.id === b.who.id || (lane && (a.side === b.side || a.side === "both" || b.side === "both"));
  const endOf = (each: Each, all: readonly Each[]) => {
    const pressed = all.some((other) => other !== each && clash(each, other));
    return (each.since ?? Infinity) + lifetime(each, pressed);
  };
  const left = queue.filter((each) => endOf(each, queue) > now);
  const bubbles = left.map((each, index) =>
    left.slice(0, index).some((earlier) => clash(earlier, each))
      ? { ...each, since: undefined }
      : { ...each, since: each.since ?? now },
  );
  return { bubbles, next: Math.min(...bubbles.map((each) => endOf(each, bubbles))) };
}
