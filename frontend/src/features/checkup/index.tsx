import { lazy } from "../../platform/browser/lazy";
import { addWords } from "../../platform/words";
import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { isMember } from "../table/people";

const Checkup = lazy(async () => {
  await addWords("checkup", async (language) => [(await import(`./later.${language}.json`)).default]);
  return (await import("./Checkup")).Checkup;
});

export default {
  MenuSettings: () => <Entry sheet="checkup" icon="ui-check" />,
  sheets: { checkup: { stands: isMember, body: () => <Checkup /> } },
} satisfies Feature;
