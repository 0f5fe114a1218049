/** The win's sounds. */

import { knock, type Note, tune } from "../../platform/sounds";

const SCALE = [294, 330, 370, 440, 494];
const CLIMB = 10;

/** The count climbs two octaves, and comes to the top with the last point. */
export function pointNote(share: number): Note[] {
  const degree = Math.round(share * CLIMB);
  return [[0, (SCALE[degree % SCALE.length] ?? 0) * 2 ** Math.floor(degree / SCALE.length), 0.22, 0.5]];
}

export const TURNING: Note[] = [[0, 440, 0.16, 0.3, 1320], knock(0.2, 900, 0.3)];

/** Only a winner hears it. */
export const FANFARE: Note[] = [
  ...tune(0, 0.11, 0.16, 0.55, [587, 587, 587, 880]),
  ...tune(0.55, 0.11, 0.2, 0.55, [740, 880, 988]),
  ...tune(0.92, 0.02, 1.7, 0.4, [294, 587, 740, 880, 1175]),
  ...tune(1.3, 0.09, 0.4, 0.2, [1480, 1760, 2349, 1760, 2349]),
];

/** Hands that keep no time with each other. */
export const claps = (count: number): Note[] =>
  Array.from({ length: count }, (_, i) =>
    knock(i * 0.06 + Math.random() * 0.05, 1100 + Math.random() * 900, 0.3 * (1 - i / (count + 4))),
  );

export const applause = (): Note[] => [...tune(0, 0.05, 1.1, 0.3, [294, 440, 587]), ...claps(22)];
