/** The words that the review shares with a table, and the one way in which a change of a chance is written. */

import { addWords, t } from "../../platform/words";

let fetched: Promise<void> | undefined;

export function fetchCoachingWords(): Promise<void> {
  fetched ??= addWords("coaching", async (language) => [(await import(`./later.${language}.json`)).default]);
  return fetched;
}

/** Without its sign, so that a loss and the same gain round alike. */
export const percentagePoints = (share: number): number => Math.round(Math.abs(share) * 100);

/** "7 percentage points" */
export const wordChange = (share: number): string => t("coach.change", { count: percentagePoints(share) });
