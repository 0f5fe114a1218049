/** A line of the log as data, so that it can be drawn with pictures or spoken as plain words. */

import { listOf, t } from "../../platform/words";
import { type Cards, wordCards } from "./cards";
import { type Seated, seatAt } from "./model";

export type Part =
  { who: readonly Seated[] } | { cards: Cards } | { dice: readonly number[] } | { text: string };

export interface Line {
  /** Under `log.` in the locales. */
  key: string;
  parts: Record<string, Part>;
  count?: number;
  /** The places on the board that it is about. */
  at?: readonly string[];
  /** Whether a screen reader is told the name of the last of them. */
  placed?: boolean;
  /** `turn` opens a turn, `aside` is small talk of the game, and `rule` explains a surprise. */
  tone?: "turn" | "aside" | "rule";
}

export const line = (key: string, parts: Line["parts"] = {}, rest: Partial<Line> = {}): Line[] => [
  { key, parts, ...rest },
];
export const text = (value: string | number): Part => ({ text: `${value}` });
export const cards = (set: Cards): Part => ({ cards: set });
export const people = (seats: readonly Seated[], ...which: number[]): Part => ({
  who: which.map((seat) => seatAt(seats, seat)),
});

const MARK = "\u001f";

/** The phrase cut at its blanks. What players typed goes in afterwards, so it is never read as a phrase. */
export function piecesOfLine({ key, parts, count }: Line): Part[] {
  const blanks = Object.fromEntries(Object.keys(parts).map((name) => [name, MARK + name + MARK]));
  return t(`log.${key}`, { ...blanks, count })
    .split(MARK)
    .map((piece, index) => (index % 2 && parts[piece]) || { text: piece });
}

function say(part: Part): string {
  if ("who" in part) return listOf(part.who.map(({ name }) => name));
  if ("cards" in part) return wordCards(part.cards);
  return "text" in part ? part.text : "";
}

export const speak = (line: Line): string => piecesOfLine(line).map(say).join("").trim();
