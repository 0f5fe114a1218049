/** The bots' faces. No first drawing waits for them, so `index.ts` leaves this file out. */

import birds from "./birds.svg?raw";
import { Print } from "./Icon";
import { addSymbols } from "./images";
import { type Colour, PLAYER_COLOURS } from "./names";
import { avatarMarkup } from "./Pieces";

addSymbols(birds);

/** A bird in a ring of the player's colour, with their emblem as a badge. */
export function Face({
  bird,
  mood,
  colour,
  size,
}: {
  bird: string;
  mood: string;
  colour: Colour;
  size: number | string;
}) {
  const markup = `<use href="#bird-${bird}-${mood}"/><use href="#bird-ring" color="${PLAYER_COLOURS[colour].fill}"/><g transform="translate(11.5 52.5)scale(.56)">${avatarMarkup(colour)}</g>`;
  return <Print viewBox="0 0 64 64" markup={markup} size={size} data-bird={`${bird}-${mood}`} />;
}
