/** The server's derivation of chance, again, so that a browser can check it. docs/fair-dice.md describes it. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** The base game draws from "dice", "deck" and "theft", and a module from streams of its own. */
export type Stream = string;

const WORD = 2 ** 32;

export const seedHash = (seed: string): string => bytesToHex(sha256(hexToBytes(seed)));

/** A function that gives the index, among so many options, of a stream's numbered draw. */
export function chanceFrom(seed: string, contributions: readonly string[]) {
  const key = hmac(sha256, hexToBytes(seed), utf8ToBytes(["ostrov", ...contributions].join("\n")));
  return (stream: Stream, draw: number, options: number): number => {
    // Words past the last whole multiple would favour the first options.
    const fairWords = WORD - (WORD % options);
    for (let attempt = 0; ; attempt++) {
      const digest = hmac(sha256, key, utf8ToBytes(`${stream}:${draw}:${attempt}`));
      const word = new DataView(digest.buffer, digest.byteOffset).getUint32(0);
      if (word < fairWords) return word % options;
    }
  };
}
