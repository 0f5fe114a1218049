import { type Asked, asked, type Rules, send, type TableView } from "../../platform/net";
import { agreesToLoseMap } from "../laying/losing";

interface Extensions {
  large: boolean;
  shores: boolean;
}

const BUILT_IN_MAPS = ["base", "large", "shores", "large-shores"];

/** What rules call the map that a table has drawn. */
export const OWN_MAP = "/own";

export const isBuiltIn = (map: string): boolean => BUILT_IN_MAPS.includes(map);

/** The two switches that a map stands for. A host's own map has neither. */
export function extensionsOf(map: string): Extensions {
  const parts = isBuiltIn(map) ? map.split("-") : [];
  return { large: parts.includes("large"), shores: parts.includes("shores") };
}

export function mapWith({ large, shores }: Extensions): string {
  return [large && "large", shores && "shores"].filter(Boolean).join("-") || "base";
}

/** Null lets an option follow the preset and the map again. */
type Changes = { [Option in keyof Rules]?: Rules[Option] | null };

/** One option, for its control. What null stands for is known only once the table has answered. */
export function askedRule<Value>(view: TableView, name: string): Asked<Value, Value | null> {
  const told = view.rules[name as keyof Rules] as Value;
  const rulesOf = (value: Value | null) => ({ [name]: value }) as Changes;
  const [shown, ask] = asked<Value | null>(`rules.${name}`, told, (value) => ({
    type: "set_rules",
    rules: rulesOf(value),
  }));
  return [shown ?? told, async (value) => (await agreesToLoseMap(rulesOf(value))) && ask(value)];
}

/** The preset, which comes with changes to other options. */
export function askedPreset(view: TableView, changes: Changes): Asked<string> {
  const rulesOf = (preset: string) => ({ ...changes, preset });
  const [shown, ask] = asked("rules.preset", view.setup.preset, (preset) => ({
    type: "set_rules",
    rules: rulesOf(preset),
  }));
  return [shown, async (preset) => (await agreesToLoseMap(rulesOf(preset))) && ask(preset)];
}

export async function setRules(rules: Changes, title?: string): Promise<boolean> {
  return (await agreesToLoseMap(rules)) && send({ type: "set_rules", rules, title });
}
