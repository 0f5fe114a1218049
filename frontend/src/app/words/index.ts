import { registerWords } from "../../platform/words";

const FILES = { en: () => import("./en"), ro: () => import("./ro") };

registerWords("page", async (language) => Object.values((await FILES[language]()).default));
