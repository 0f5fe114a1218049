/** How long this player takes to decline an offer, so that an automatic refusal can take as long. */

import { stored } from "../../platform/browser/storage";

/** Stand-ins for a player's own times, until they have declined enough offers. */
const USUAL_MS = [2400, 3000, 3600, 4300, 5200];
const KEPT = 8;
/** Each time is stretched or shrunk by up to this share, so that none is ever repeated. */
const SPREAD = 0.25;

const recent = stored("refusal-times", USUAL_MS);

export function noteRefusalTime(ms: number): void {
  recent.value = [...recent.peek(), Math.round(ms)].slice(-KEPT);
}

export function drawRefusalTime(): number {
  const times = recent.peek();
  const time = times[Math.floor(Math.random() * times.length)] ?? 0;
  return time * (1 + SPREAD * (2 * Math.random() - 1));
}
