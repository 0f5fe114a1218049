/** Every phrase of a language by its key, the modules' included. For tests: a page fetches only what it needs. */

import type { Language } from "../../platform/words";

const FILES = import.meta.glob<object>("../../**/{,later.}{en,ro}.json", { eager: true, import: "default" });

function flatten(words: object, prefix: string): [string, string][] {
  return Object.entries(words).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

export function phrasesOf(language: Language): [key: string, text: string][] {
  return Object.entries(FILES).flatMap(([file, words]) =>
    file.endsWith(`${language}.json`) ? flatten(words, "") : [],
  );
}
