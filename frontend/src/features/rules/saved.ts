/** Rules that this browser keeps under a name, and their links. */

import { pack, unpack } from "../../platform/browser/packed";
import { stored } from "../../platform/browser/storage";
import type { Schemas, TableView } from "../../platform/net";
import { publicLink } from "../table/links";
import { OWN_MAP } from "./rules";

export type Saved = Schemas["SavedRules"];

const BUILT_IN_PRESETS = ["house", "official"];
const MOST_SAVED = 20;

const isSaved = (value: Partial<Saved> | null): value is Saved =>
  typeof value?.title === "string" && typeof value.rules === "object" && value.rules !== null;

const kept = stored<Saved[]>("saved-rules", []);

export const savedRules = (): Saved[] => kept.value.filter(isSaved);

export function forget(title: string): void {
  kept.value = savedRules().filter((each) => each.title !== title);
}

export function keep(saved: Saved): void {
  forget(saved.title);
  kept.value = [saved, ...kept.value].slice(0, MOST_SAVED);
}

/** A preset of this server's own is spelt out, so that the rules hold on any server. */
export function savedFrom({ rules, setup }: TableView, title: string): Saved {
  const isBuiltIn = BUILT_IN_PRESETS.includes(rules.preset);
  const wanted = (name: string) =>
    isBuiltIn ? name === "preset" || setup.chosen.includes(name) : !["preset", "version"].includes(name);
  const options = Object.entries(rules).filter(([name, value]) => wanted(name) && value !== OWN_MAP);
  return { title, rules: Object.fromEntries(options) };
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
