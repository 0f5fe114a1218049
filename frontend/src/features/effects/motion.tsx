/** Dice, paying hexes and flying cards. The page already shows the new position: these only draw the eye to it. */

import { render } from "preact";
import { Icon, MiniCard } from "../../art";
import { flashHexes, placeOnScreen } from "../../board";
import { animate, MILLISECONDS, reducedMotion } from "../../ui/animate";
import type { End } from "../game/ClientModule";
import type { Cues, Flight } from "./cues";
import "./effects.css";

/** A big monopoly or a run of quick moves is shown by this many cards; more would only slow the next tap. */
const MOST_FLIGHTS = 16;

const inTheAir = new Map<Animation, Element>();
let tumbling: Animation[] = [];
let rolls = 0;

type Point = { x: number; y: number };

/** The middle of the first of these `data-anchor`s that is in sight. */
function anchor(...names: string[]): Point | null {
  for (const name of names) {
    for (const element of document.querySelectorAll(`[data-anchor="${name}"]:not([data-stowed] *)`)) {
      const { left, top, width, height } = element.getBoundingClientRect();
      if (width) return { x: left + width / 2, y: top + height / 2 };
    }
  }
  return null;
}

function locate(end: End, face: Flight["face"], me: number | null): Point | null {
  if (end === "bank") return anchor("bank") ?? { x: innerWidth / 2, y: 0 };
  if (typeof end === "object") return placeOnScreen(end.hex);
  const award = face === "longest_road" || face === "largest_army";
  return anchor(...(end === me && !award ? [`hand-${face}`, "hand"] : []), `seat-${end}`);
}

function Flying({ face }: Pick<Flight, "face">) {
  if (face === "longest_road") return <Icon name="badge-road" size={64} />;
  if (face === "largest_army") return <Icon name="badge-army" size={64} />;
  return <MiniCard face={face} size={30} />;
}

function land(flight: Animation): void {
  flight.cancel();
  inTheAir.get(flight)?.remove();
  inTheAir.delete(flight);
}

function fly(face: Flight["face"], from: Point, to: Point, delay: number): void {
  const element = document.body.appendChild(document.createElement("div"));
  element.className = "flight";
  element.dataset.face = face;
  element.ariaHidden = "true";
  render(<Flying face={face} />, element);
  const at = ({ x, y }: Point, scale: number) =>
    `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
  element.style.transform = at(to, 1);
  const frames = [
    { transform: at(from, 0.6), opacity: 0 },
    { transform: at(from, 1.15), opacity: 1, offset: 0.1 },
    { transform: at(to, 1), opacity: 1, offset: 0.97 },
    { transform: at(to, 0.8), opacity: 0 },
  ];
  const flight = animate(element, frames, MILLISECONDS.flight, delay);
  inTheAir.set(flight, element);
  flight.onfinish = () => land(flight);
}

/** A new roll ends the motion of the one before, so that the two are not confused. */
function tumble(): void {
  for (const flight of inTheAir.keys()) land(flight);
  for (const die of tumbling) die.cancel();
  flashHexes([]);
  tumbling = [...document.querySelectorAll('[data-anchor="dice"] svg')].map((die, i) => {
    const spin = i % 2 ? 1 : -1;
    const frames = [
      { transform: `translate(${14 * spin}px, -16px) rotate(${400 * spin}deg) scale(0.6)`, opacity: 0.2 },
      { transform: `rotate(${40 * spin}deg) scale(1.18)`, opacity: 1, offset: 0.8 },
      { transform: "none", opacity: 1 },
    ];
    return animate(die, frames, MILLISECONDS.dice);
  });
}

function showFlights(flights: readonly Flight[], me: number | null, wait: number): void {
  const routes = flights.slice(0, MOST_FLIGHTS).flatMap(({ face, from, to }) => {
    const [start, end] = [locate(from, face, me), locate(to, face, me)];
    return start && end ? [{ face, start, end }] : [];
  });
  for (const [i, { face, start, end }] of routes.entries())
    fly(face, start, end, wait + i * MILLISECONDS.stagger);
  for (const oldest of [...inTheAir.keys()].slice(0, -MOST_FLIGHTS)) land(oldest);
}

export function showMotion({ dice, paying, flights }: Cues, me: number | null): void {
  if (document.hidden || !(dice || paying.length || flights.length)) return;
  const roll = dice ? ++rolls : rolls;
  // By the next frame the update is in the page, so its anchors can be measured.
  requestAnimationFrame(() => {
    // Of several rolls that arrive together, only the last is shown.
    if (roll !== rolls) return;
    if (dice) tumble();
    const wait = dice && !reducedMotion() ? MILLISECONDS.dice : 0;
    if (paying.length) flashHexes(paying, wait / 2);
    showFlights(flights, me, wait);
  });
}
