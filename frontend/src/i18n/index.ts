import { signal } from "@preact/signals";
import i18next from "i18next";
import { reloadWhenPossible } from "../app/lazy";
import { stored } from "../app/storage";
import { toast } from "../ui/messages";

export const LANGUAGES = { ro: "Română", en: "English" } as const;
export type Language = keyof typeof LANGUAGES;

/** Fetches some of a language's words, nested as their keys are. */
type WordSource = (language: Language) => Promise<object>;

/** The words in files of locales/, each under its file's name. */
function byArea({ default: files }: { default: Record<string, object> }): object {
  return Object.fromEntries(
    Object.entries(files).map(([file, words]) => [file.replace(/^\.\/|\..*$/g, ""), words]),
  );
}

const FIRST_WORDS = { en: () => import("../locales/en"), ro: () => import("../locales/ro") };
const LATER_WORDS = { en: () => import("../locales/en/later"), ro: () => import("../locales/ro/later") };

const sources = new Map<string, WordSource>([["first", (each) => FIRST_WORDS[each]().then(byArea)]]);

const chosen = stored<Language | null>("language", null);

/** The language on the page. Only its words have been fetched. */
export const language = signal<Language>("en");

/** The same, or the one whose words are on their way. */
let wanted: Language = "en";

// i18next is slow to look words up, and each drawing asks for the same ones.
const phrases = new Map<string, string>();
const MOST_PHRASES = 5000;
const listFormats = new Map<string, Intl.ListFormat>();

function remember<Value>(memory: Map<string, Value>, key: string, make: () => Value): Value {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

/** The words for `area.key`, where `area` names a file in locales/. A component that calls it follows the language. */
export function t(key: string, values: Record<string, unknown> = {}): string {
  const lng = language.value;
  const { count, context } = values as { count?: number; context?: string };
  const translate = () => i18next.t(key, { lng, count, context, replace: values });
  if (phrases.size > MOST_PHRASES) phrases.clear();
  return remember(phrases, `${lng} ${key} ${JSON.stringify(values)}`, translate);
}

export function hasWords(key: string): boolean {
  return i18next.exists(key, { lng: language.value });
}

/** "Ana, Mihai and Ioana" */
export function listFormat(type: Intl.ListFormatType = "conjunction"): Intl.ListFormat {
  const locale = language.value === "en" ? "en-GB" : language.value;
  return remember(listFormats, `${locale} ${type}`, () => new Intl.ListFormat(locale, { type }));
}

export function listOf(items: string[], type?: Intl.ListFormatType): string {
  return listFormat(type).format(items);
}

export async function loadLanguage(next: Language): Promise<void> {
  wanted = next;
  if (!i18next.isInitialized) {
    // Preact writes text as text, so escaping here would show the escapes.
    await i18next.init({ resources: {}, fallbackLng: false, interpolation: { escapeValue: false } });
  }
  const fetched = await Promise.all([...sources.values()].map((source) => source(next)));
  for (const words of fetched) i18next.addResourceBundle(next, "translation", words, true);
  phrases.clear();
  if (wanted === next) language.value = next;
}

/** Fetches more words, in this language and in any that is chosen later. */
export function addWords(name: string, source: WordSource): Promise<void> {
  sources.set(name, source);
  return loadLanguage(wanted);
}

export const laterWords = (): Promise<void> => addWords("later", (each) => LATER_WORDS[each]().then(byArea));

/** The code of a screen around the game, once the words of those screens have come too. */
export async function withLaterWords<Code>(code: Promise<Code>): Promise<Code> {
  await Promise.all([code, laterWords()]);
  return code;
}

/** If its words cannot be fetched now, the page reloads in that language once they can. */
export function chooseLanguage(next: Language): void {
  chosen.value = next;
  loadLanguage(next).catch(() => {
    toast(t("refusal.unreachable"), "bad");
    reloadWhenPossible();
  });
}

function isLanguage(tag: string | null): tag is Language {
  return tag !== null && Object.hasOwn(LANGUAGES, tag);
}

export function startI18n(): Promise<void> {
  language.subscribe((current) => {
    document.documentElement.lang = current;
  });
  const preferred = [chosen.value, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return loadLanguage(preferred.find(isLanguage) ?? "en");
}
