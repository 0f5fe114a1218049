/** The birds' lines. They are fetched when one first has something to say. */

import { signal } from "@preact/signals";
import { addWords } from "../../platform/words";

export const hasVoices = signal(false);

let fetching: Promise<unknown> | undefined;

/** It never fails: without their lines the birds keep quiet. */
export function fetchVoices(): Promise<unknown> {
  fetching ??= addWords("birds", async (language) => [
    (await import(`./later.${language}.json`)).default,
  ]).then(
    () => {
      hasVoices.value = true;
    },
    () => undefined,
  );
  return fetching;
}
