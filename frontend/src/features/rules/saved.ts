/** Rules that this browser keeps under a name, and their links. */

import { pack, unpack } from "../../platform/browser/packed";
import { stored } from "../../platform/browser/storage";
import type { Schemas, TableView } from "../../platform/net";
import { publicLink } from "../table/links";
import { OWN_MAP } from "./rules";

/** `map` is the file of the map that their table had drawn. */
export type Saved = Schemas["SavedRules"] & { map?: string };

const BUILT_IN_PRESETS = ["house", "official"];
const MOST_SAVED = 20;
export const MOST_LETTERS = 60;

const isSaved = (value: Partial<Saved> | null): value is Saved =>
  typeof value?.title === "string" &&
  typeof value.rules === "object" &&
  value.rules !== null &&
  ["string", "undefined"].includes(typeof value.map);

const kept = stored<Saved[]>("saved-rules", []);

/** Rules that say nothing of fouls were saved while the house rules had none. */
const asMeant = (saved: Saved): Saved => ({ ...saved, rules: { fouls: false, ...saved.rules } });

export const savedRules = (): Saved[] => kept.value.filter(isSaved).map(asMeant);

export function forget(title: string): void {
  kept.value = savedRules().filter((each) => each.title !== title);
}

/** The title of the rules that were last played by, which the next new table is offered first. */
export const lastUsed = stored("last-rules", "");

/** They replace any of the same name. */
export function keep(saved: Saved): void {
  forget(saved.title);
  kept.value = [saved, ...kept.value].slice(0, MOST_SAVED);
}

const essence = ({ rules, map }: Saved) => JSON.stringify([Object.entries(rules).sort(), map]);

/** Somebody else's rules, under a name that none of this browser's other rules has. */
export function apartFromMine(given: Saved): Saved {
  const theirs = asMeant(given);
  const isTaken = (title: string) =>
    savedRules().some((mine) => mine.title === title && essence(mine) !== essence(theirs));
  let title = theirs.title;
  for (let copy = 2; isTaken(title); copy++) title = `${theirs.title.slice(0, MOST_LETTERS - 5)} (${copy})`;
  return { ...theirs, title };
}

/** A preset of this server's own is spelt out, so that the rules hold on any server. */
export function savedFrom({ rules, setup }: TableView, title: string, map?: string): Saved {
  const isBuiltIn = BUILT_IN_PRESETS.includes(rules.preset);
  const wanted = (name: string) =>
    isBuiltIn
      ? ["preset", "fouls"].includes(name) || setup.chosen.includes(name)
      : !["preset", "version"].includes(name);
  const options = Object.entries(rules).filter(([name, value]) => wanted(name) && value !== OWN_MAP);
  return { title, rules: Object.fromEntries(options), map };
}

export const linkTo = async (saved: Saved): Promise<string> =>
  publicLink(`#rules=${await pack(JSON.stringify(saved))}`);

export async function fromLink(packed: string): Promise<Saved | null> {
  try {
    const saved = JSON.parse((await unpack(packed)) ?? "null");
    return isSaved(saved) ? saved : null;
  } catch {
    return null;
  }
}
