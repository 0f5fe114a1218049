import { signal } from "@preact/signals";
import i18next from "i18next";
import { reloadWhenPossible } from "../browser/lazy";
import { stored } from "../browser/storage";
import { toast } from "../messages";

export const LANGUAGES = { ro: "Română", en: "English" } as const;
export type Language = keyof typeof LANGUAGES;

/** Fetches some files of a language's words, each nested as its keys are. */
type WordSource = (language: Language) => Promise<object[]>;

const sources = new Map<string, WordSource>();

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

/** The words for a key such as `common.close`. A component that calls it follows the language. */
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
  for (const words of fetched.flat()) i18next.addResourceBundle(next, "translation", words, true);
  phrases.clear();
  if (wanted === next) language.value = next;
}

/** Says where words come from. They are fetched with the next language that is loaded. */
export function registerWords(name: string, source: WordSource): void {
  sources.set(name, source);
}

/** Fetches more words, in this language and in any that is chosen later. */
export function addWords(name: string, source: WordSource): Promise<void> {
  registerWords(name, source);
  return loadLanguage(wanted);
}

export function chooseLanguage(next: Language): void {
  chosen.value = next;
}

/** A choice made in any tab. If its words cannot be fetched now, the page reloads in that language once they can. */
function follow(next: Language | null): void {
  if (!isLanguage(next) || next === wanted) return;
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
  const loading = loadLanguage(preferred.find(isLanguage) ?? "en");
  chosen.subscribe(follow);
  return loading;
}
