/** Quiet sounds, synthesized from a few notes each. */

import { muted } from "./browser/preferences";

/** A plucked note. Its pitch may slide to `toHertz`, which at a low pitch sounds like a knock on wood. */
export type Note = [startSeconds: number, hertz: number, seconds: number, loudness: number, toHertz?: number];

export const knock = (start: number, hertz: number, loudness: number): Note => [
  start,
  hertz,
  0.07,
  loudness,
  hertz * 0.55,
];
export const tune = (start: number, gap: number, ring: number, loudness: number, pitches: number[]): Note[] =>
  pitches.map((hertz, i) => [start + i * gap, hertz, ring, loudness]);

// The tuned ones keep to D major pentatonic, so that any two sound well together.
const SCORES = {
  dice: [
    knock(0, 820, 0.5),
    knock(0.07, 1040, 0.4),
    knock(0.17, 760, 0.45),
    knock(0.25, 960, 0.3),
    knock(0.37, 700, 0.22),
  ],
  piece: [knock(0.1, 340, 0.9), knock(0.16, 520, 0.25)],
  card: [[0, 520, 0.1, 0.35, 990]],
  gain: tune(0.65, 0.07, 0.25, 0.35, [880, 1175]),
  trade: tune(0, 0.08, 0.2, 0.4, [988, 740, 1175]),
  offer: tune(0, 0.11, 0.18, 0.4, [740, 740]),
  robber: [
    [0, 294, 0.25, 0.6, 247],
    [0.2, 220, 0.45, 0.6, 185],
  ],
  award: tune(0.2, 0.09, 0.4, 0.45, [587, 740, 880, 1175]),
  win: tune(0.3, 0.14, 0.8, 0.5, [440, 587, 740, 880, 740, 1175]),
  talk: [[0, 587, 0.12, 0.25, 740]],
  hurry: tune(0, 0.22, 0.1, 0.5, [988, 988, 988]),
  turn: tune(0, 0.16, 0.7, 0.7, [587, 880]),
} satisfies Record<string, Note[]>;

/** One of the above, or notes that are fetched with whatever plays them. */
export type Sound = keyof typeof SCORES | Note[];

const VOLUME = 0.16;
const SILENCE = 0.0001;

let context: AudioContext | undefined;

/** Resolves with whether sound can now be played. */
export async function allowSound(): Promise<boolean> {
  if (muted.peek() || !globalThis.AudioContext) return false;
  context ??= new AudioContext();
  if (context.state !== "running") await context.resume().catch(() => undefined);
  return context.state === "running";
}

/** Browsers allow sound only after a tap, and iOS asks again after a call or a locked screen. */
export function allowSoundOnTaps(): () => void {
  const taps = new AbortController();
  for (const type of ["touchend", "click", "keydown"]) {
    addEventListener(type, allowSound, { capture: true, passive: true, signal: taps.signal });
  }
  if (navigator.userActivation?.hasBeenActive) allowSound();
  return () => taps.abort();
}

export function playSound(sound: Sound): void {
  // Notes given to a sleeping context would all sound at once when it woke.
  if (muted.peek() || context?.state !== "running") return;
  const notes: Note[] = typeof sound === "string" ? SCORES[sound] : sound;
  for (const [offset, hertz, seconds, loudness, toHertz] of notes) {
    const start = context.currentTime + offset;
    const voice = new OscillatorNode(context, { type: "triangle" });
    const envelope = new GainNode(context, { gain: 0 });
    voice.frequency.setValueAtTime(hertz, start);
    if (toHertz) voice.frequency.exponentialRampToValueAtTime(toHertz, start + seconds);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudness * VOLUME, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
    voice.connect(envelope).connect(context.destination);
    voice.start(start);
    voice.stop(start + seconds);
  }
}
