import { type Rules, send } from "../../platform/net";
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
export async function setRules(
  rules: { [Option in keyof Rules]?: Rules[Option] | null },
  title?: string,
): Promise<boolean> {
  return (await agreesToLoseMap(rules)) && send({ type: "set_rules", rules, title });
}
