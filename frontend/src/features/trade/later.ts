/** What draws a trade is fetched after the table, with its words. */

import { lazy } from "../../platform/browser/lazy";
import { addWords } from "../../platform/words";

let fetched: ReturnType<typeof fetchOnce> | undefined;

function fetchParts() {
  fetched ??= fetchOnce();
  return fetched;
}

async function fetchOnce() {
  const words = addWords("trade", async (language) => [(await import(`./later.${language}.json`)).default]);
  const [{ parts }] = await Promise.all([import("./parts"), words]);
  return parts;
}

export const TradeForm = lazy(async () => (await fetchParts()).TradeForm);
export const MuteDialog = lazy(async () => (await fetchParts()).MuteDialog);
export const PressingDeal = lazy(async () => (await fetchParts()).PressingDeal);
export const OpenOffers = lazy(async () => (await fetchParts()).OpenOffers);
