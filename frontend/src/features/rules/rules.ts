import { type Asked, asked, view as openView, type Rules, send, type TableView } from "../../platform/net";
import { hasWords, t } from "../../platform/words";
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

/** Rules and the island change only in the lobby. It comes with a new island, as a rematch would, unless the last was laid by hand. */
export async function reachLobby(): Promise<boolean> {
  const table = openView.peek();
  if (table?.status === "finished") {
    opening ??= openLobby(!table.setup.laid).finally(() => {
      opening = null;
    });
  }
  return opening ?? true;
}

const isReadyFor = async (changes: Changes) => (await reachLobby()) && agreesToLoseMap(changes);

let opening: Promise<boolean> | null = null;

export const openLobby = async (dealsAnew: boolean) =>
  (await send({ type: "open_lobby" })) && (!dealsAnew || send({ type: "reshuffle" }));

/** One option, for its control. What null stands for is known only once the table has answered. */
export function askedRule<Value>(view: TableView, name: string): Asked<Value, Value | null> {
  const told = view.rules[name as keyof Rules] as Value;
  const rulesOf = (value: Value | null) => ({ [name]: value }) as Changes;
  const [shown, ask] = asked<Value | null>(`rules.${name}`, told, (value) => ({
    type: "set_rules",
    rules: rulesOf(value),
  }));
  return [shown ?? told, async (value) => (await isReadyFor(rulesOf(value))) && ask(value)];
}

/** The preset, which comes with changes to other options. */
export function askedPreset(view: TableView, changes: Changes): Asked<string> {
  const rulesOf = (preset: string) => ({ ...changes, preset });
  const [shown, ask] = asked("rules.preset", view.setup.preset, (preset) => ({
    type: "set_rules",
    rules: rulesOf(preset),
  }));
  return [shown, async (preset) => (await isReadyFor(rulesOf(preset))) && ask(preset)];
}

export async function setRules(rules: Changes, title?: string): Promise<boolean> {
  return (await isReadyFor(rules)) && send({ type: "set_rules", rules, title });
}

/** "House rules · 14 points · The Islets" */
export function rulesInBrief({ rules, setup, settings, club }: TableView): string {
  const [preset, map] = [`lobby.presets.${setup.preset}.title`, `lobby.maps.${rules.map}`];
  const name = hasWords(preset) ? t(preset) : setup.preset;
  const isChanged = setup.changed.some((option) => option !== "target");
  const modules = rules.modules.map((module) => t(`lobby.option.modules.${module}.label`));
  return [
    setup.title ?? (isChanged ? t("lobby.brief.changed", { name }) : name),
    t("common.points", { count: rules.target }),
    extensionsOf(rules.map).shores && t("lobby.shores.title"),
    rules.map === OWN_MAP && (club.map || t("lobby.ownMap")),
    rules.map !== OWN_MAP && !isBuiltIn(rules.map) && (hasWords(map) ? t(map) : rules.map),
    modules.length > 1 ? t("lobby.brief.modules", { count: modules.length }) : modules[0],
    settings.slow && t("sheets.settings.slow"),
  ]
    .filter(Boolean)
    .join(" · ");
}
