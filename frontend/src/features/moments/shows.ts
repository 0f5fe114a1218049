/** All that is fetched after the table is drawn. */

import { addWords } from "../../platform/words";
import { raiseStage } from "./stage";

export { stage } from "./stage";
export { Win } from "./Win";

export const ready = addWords("moments", async (language) => [
  (await import(`./later.${language}.json`)).default,
]).then(raiseStage);
