/** A small picture of each question's case, made of the game's own art. */

import { type Colour, figureMarkup, Print, pieceMarkup } from "../../art";

const art = (name: string, x: number, y: number, width: number, height = width) =>
  `<use href="#${name}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
const at = (x: number, y: number, scale: number, markup: string) =>
  `<g transform="translate(${x} ${y})scale(${scale})">${markup}</g>`;
const house = (colour: Colour, x: number, y: number, scale = 0.55) =>
  at(x, y, scale, pieceMarkup("settlement", colour));
const robber = (x: number, y: number) => at(x, y, 0.5, figureMarkup("robber"));
const hex = (terrain: string, x: number, y: number, width: number) =>
  art(`hex-${terrain}`, x, y, width, width * 1.15);
const arrow = (path: string) =>
  `<path d="${path}" fill="none" stroke="#236b78" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>`;
const bubble = (x: number, card: string) =>
  `<path d="M${x} 8h36v34H${x + 24}l-6 9-6-9H${x}z" fill="#fffdf7" stroke="#2b2320" stroke-width="2" stroke-linejoin="round"/>${art(card, x + 4, 11, 28)}`;

const PICTURES: Record<string, string> = {
  fouls: bubble(8, "res-wool") + bubble(56, "res-ore") + house("amber", 26, 74) + house("plum", 74, 74),
  shared_hexes:
    hex("fields", 14, 9, 72) +
    robber(50, 50) +
    at(20, 30, 0.5, pieceMarkup("city", "cobalt")) +
    house("poppy", 80, 68) +
    art("shield", 72, 30, 26),
  shield_counts:
    house("poppy", 22, 70) + house("poppy", 52, 70) + art("back-dev", 60, 46, 42) + art("shield", 28, 6, 44),
  no_target:
    hex("forest", 2, 42, 46) +
    hex("desert", 52, 42, 46) +
    robber(25, 64) +
    arrow("M28 32Q50 4 74 32m-12-2 12 2 1-12"),
  play_fresh_cards:
    art("back-dev", -4, 36, 56) + art("dev-knight", 54, 42, 44) + arrow("M24 32Q50 4 74 32m-12-2 12 2 1-12"),
  short_bank:
    art("res-ore", 32, 4, 36) +
    house("poppy", 22, 76) +
    house("cobalt", 78, 76) +
    arrow("M40 42 28 54m0-9v9h9M60 42l12 12m0-9v9h-9"),
  win_when: art("dev-victory", 24, 4, 52) + house("poppy", 30, 76) + art("badge-road", 50, 56, 40),
};

export const QUESTIONS = Object.keys(PICTURES);

export function QuestionPicture({ name, size }: { name: string; size: number }) {
  return <Print viewBox="0 0 100 100" markup={PICTURES[name] ?? ""} size={size} />;
}
