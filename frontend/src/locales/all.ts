/** Every phrase of a language by its key, the modules' included. For tests: a page fetches only what it needs. */

import type { Language } from "../i18n";

const AREAS = import.meta.glob<object>("./*/*.json", { eager: true, import: "default" });
const MODULES = import.meta.glob<object>("../modules/*/*.json", { eager: true, import: "default" });

function flatten(words: object, prefix: string): [string, string][] {
  return Object.entries(words).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

export function phrasesOf(language: Language): [key: string, text: string][] {
  const areas = Object.entries(AREAS).filter(([file]) => file.startsWith(`./${language}/`));
  const modules = Object.entries(MODULES).filter(([file]) => file.endsWith(`/${language}.json`));
  return [
    ...areas.flatMap(([file, words]) =>
      flatten(words, file.slice(`./${language}/`.length).replace(/\..*/, ".")),
    ),
    ...modules.flatMap(([, words]) => flatten(words, "")),
  ];
}
