/** Each folder of features/modules/ is a module, under the name that the server gives it. */

import type { ClientModule } from "../features/game/ClientModule";
import { registerModule } from "../features/game/modules";

const CODE = import.meta.glob<ClientModule>("../features/modules/*/index.{ts,tsx}", { import: "default" });
const WORDS = import.meta.glob<object>("../features/modules/*/*.json", { import: "default" });

for (const [file, code] of Object.entries(CODE)) {
  const name = file.split("/").at(-2) as string;
  registerModule(name, {
    code,
    words: async (language) => [(await WORDS[`../features/modules/${name}/${language}.json`]?.()) ?? {}],
  });
}
