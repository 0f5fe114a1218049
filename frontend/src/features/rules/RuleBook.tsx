import { useEffect } from "preact/hooks";
import { Icon, PieceIcon, type Resource, ResourceIcon } from "../../art";
import { loadServerInfo, serverInfo } from "../../platform/net/serverInfo";
import type { Rules } from "../../platform/net/types";
import { hasWords, t } from "../../platform/words";
import { Button } from "../../ui";
import { useModuleWords } from "../game/modules";
import "./rules.css";

const COSTS: Record<"road" | "ship" | "settlement" | "city" | "development", Resource[]> = {
  road: ["lumber", "brick"],
  ship: ["lumber", "wool"],
  settlement: ["lumber", "brick", "wool", "grain"],
  city: ["grain", "grain", "ore", "ore", "ore"],
  development: ["wool", "grain", "ore"],
};

/** These mean nothing where the robber spares nobody. */
const SHIELD = ["shield_counts", "shared_hexes", "no_target"];
/** The paragraphs that state a number, and its option. */
const NUMBERS: Record<string, string> = { seven: "hand_limit", end: "target" };

/** The paragraphs of each rule. One that names an option is `rules.option.NAME.VALUE`, and any other is in `rules.text`. */
const FIFTEEN_RULES = [
  ["laying", "layout"],
  ["order", "setup"],
  ["startingCards"],
  ["settlement", "road"],
  ["city", "production", "short_bank", "dice"],
  ["seven", "robber", ...SHIELD],
  ["blocking"],
  ["trade", "rates", "side_deals", "fouls"],
  ["bank"],
  ["cards", "play_fresh_cards", "knight", "discoveries", "monopoly", "roadBuilding", "victoryPoint"],
  ["longestRoad"],
  ["end", "win_when", "stopping", "lastRound"],
  ["oneCard"],
  ["brokenRoad"],
  ["ownBuildings"],
];
const EXTENSION_TARGET = 14;
const LARGE = ["large", "between_turns"];
const SECRETS = ["secrets", "undo"];
const PLACED = [...FIFTEEN_RULES.flat(), ...LARGE, ...SECRETS];

/** A game under an earlier version of the rules has that version's paragraph, where it differs. */
function moduleParagraphs(name: string, version: number): string[] {
  const keys: string[] = [];
  while (hasWords(`rules.module.${name}.${keys.length}`)) {
    const earlier = `rules.version.${version}.${name}.${keys.length}`;
    keys.push(hasWords(earlier) ? earlier : `rules.module.${name}.${keys.length}`);
  }
  return keys;
}

interface RuleBookProps {
  rules: Omit<Rules, "preset" | "map">;
  modules: readonly string[];
  /** Whether the map seats five or six. */
  large: boolean;
  /** They are a table's, so what differs from the house rules is marked. */
  marked?: boolean;
}

export function RuleBook({ rules, modules, large, marked }: RuleBookProps) {
  useEffect(() => void (serverInfo.peek() ?? loadServerInfo()), []);
  if (!useModuleWords(modules)) return null;
  const options = new Map(Object.entries(rules));
  const usual = new Map<string, unknown>(serverInfo.value?.options.map((each) => [each.name, each.default]));
  if (usual.size > 0 && (large || modules.includes("sea"))) usual.set("target", EXTENSION_TARGET);
  const differs = (name: string) => {
    const option = NUMBERS[name] ?? name;
    return !!marked && usual.has(option) && `${usual.get(option)}` !== `${options.get(option)}`;
  };
  const applies = (name: string) => rules.robber !== "open" || !SHIELD.includes(name);
  const values = {
    rules,
    target: t("common.points", { count: rules.target }),
    limit: t("common.cards", { count: rules.hand_limit }),
  };
  const keyOf = (name: string) => {
    const value = options.get(name);
    if (value === undefined) return `rules.text.${name}`;
    return typeof value === "number" ? `rules.option.${name}` : `rules.option.${name}.${value}`;
  };
  const mark = <b class="rule-mark">{t("rules.differs")} </b>;
  const paragraph = (name: string) => (
    <p key={name} data-differs={differs(name) ? name : undefined}>
      {differs(name) && mark}
      {t(keyOf(name), values)}
    </p>
  );
  const part = (title: string | number, names: string[]) => (
    <>
      <h3>{t(`rules.title.${title}`)}</h3>
      {names.filter(applies).map(paragraph)}
    </>
  );
  const section = (title: string, names: string[]) =>
    names.length > 0 && <section>{part(title, names)}</section>;
  const isAdded = (name: string) => !!marked && rules.modules.includes(name);
  const otherOptions = [...options.keys()].filter((name) => !PLACED.includes(name));
  return (
    <div class="rule-book" data-testid="rules">
      <div class="rule-book-head">
        <p class="rule-book-lead">{t("rules.lead", values)}</p>
        <Button icon="ui-book" small onClick={() => print()}>
          {t("rules.print")}
        </Button>
      </div>
      <Costs ships={modules.includes("sea")} />
      <ol>
        {FIFTEEN_RULES.map((names, index) => (
          <li key={names[0]}>{part(index + 1, names)}</li>
        ))}
      </ol>
      {section(
        "options",
        otherOptions.filter((name) => hasWords(keyOf(name))),
      )}
      {large && section("large", LARGE)}
      {modules
        .filter((name) => moduleParagraphs(name, rules.version).length > 0)
        .map((name) => (
          <section key={name} data-differs={isAdded(name) ? name : undefined}>
            {isAdded(name) && <b class="rule-mark">{t("rules.added")}</b>}
            <h3>{t(`rules.title.${name}`)}</h3>
            {moduleParagraphs(name, rules.version).map((key) => (
              <p key={key}>{t(key, values)}</p>
            ))}
          </section>
        ))}
      {section("secrets", SECRETS)}
    </div>
  );
}

function Costs({ ships }: { ships: boolean }) {
  const items = (Object.keys(COSTS) as (keyof typeof COSTS)[]).filter((item) => ships || item !== "ship");
  return (
    <ul class="rule-book-costs" aria-label={t("rules.costs")}>
      {items.map((item) => (
        <li key={item}>
          {item === "development" ? (
            <Icon name="back-dev" size={36} />
          ) : (
            <PieceIcon kind={item} colour="poppy" size={36} />
          )}
          <b>{t(item === "development" ? "rules.development" : `common.piece.${item}`)}</b>
          <span>
            {COSTS[item].map((resource, index) => (
              <ResourceIcon
                key={`${resource}${index}`}
                resource={resource}
                size={22}
                label={t(`common.resource.${resource}`)}
              />
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
