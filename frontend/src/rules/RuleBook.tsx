import { Icon, PieceIcon, type Resource, ResourceIcon } from "../art";
import { hasWords, t } from "../i18n";
import { useModuleWords } from "../modules";
import type { Rules } from "../net/types";
import "./rules.css";

const COSTS: Record<"road" | "ship" | "settlement" | "city" | "development", Resource[]> = {
  road: ["lumber", "brick"],
  ship: ["lumber", "wool"],
  settlement: ["lumber", "brick", "wool", "grain"],
  city: ["grain", "grain", "ore", "ore", "ore"],
  development: ["wool", "grain", "ore"],
};

/** The paragraphs of each rule. One that names an option is `rules.option.NAME.VALUE`, and any other is in `rules.text`. */
const FIFTEEN_RULES = [
  ["laying", "layout"],
  ["order", "setup"],
  ["startingCards"],
  ["settlement", "road"],
  ["city", "production", "dice"],
  ["seven", "robber"],
  ["blocking"],
  ["trade", "rates", "side_deals"],
  ["bank"],
  ["cards", "play_fresh_cards", "knight", "discoveries", "monopoly", "roadBuilding", "victoryPoint"],
  ["longestRoad"],
  ["end", "stopping"],
  ["oneCard"],
  ["brokenRoad"],
  ["ownBuildings"],
];
const LARGE = ["large", "between_turns"];
const SECRETS = ["secrets", "undo"];
const PLACED = [...FIFTEEN_RULES.flat(), ...LARGE, ...SECRETS];

function moduleParagraphs(name: string): string[] {
  const keys: string[] = [];
  while (hasWords(`rules.module.${name}.${keys.length}`)) keys.push(`rules.module.${name}.${keys.length}`);
  return keys;
}

interface RuleBookProps {
  rules: Omit<Rules, "preset" | "map">;
  modules: readonly string[];
  /** Whether the map seats five or six. */
  large: boolean;
}

export function RuleBook({ rules, modules, large }: RuleBookProps) {
  if (!useModuleWords(modules)) return null;
  const options = new Map(Object.entries(rules));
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
  const paragraphs = (title: string | number, keys: string[]) => (
    <>
      <h3>{t(`rules.title.${title}`)}</h3>
      {keys.map((key) => (
        <p key={key}>{t(key, values)}</p>
      ))}
    </>
  );
  const section = (title: string, keys: string[]) =>
    keys.length > 0 && <section key={title}>{paragraphs(title, keys)}</section>;
  const otherOptions = [...options.keys()].filter((name) => !PLACED.includes(name));
  return (
    <div class="rule-book" data-testid="rules">
      <p class="rule-book-lead">{t("rules.lead", values)}</p>
      <Costs ships={modules.includes("sea")} />
      <ol>
        {FIFTEEN_RULES.map((names, index) => (
          <li key={names[0]}>{paragraphs(index + 1, names.map(keyOf))}</li>
        ))}
      </ol>
      {section("options", otherOptions.map(keyOf).filter(hasWords))}
      {large && section("large", LARGE.map(keyOf))}
      {modules.map((name) => section(name, moduleParagraphs(name)))}
      {section("secrets", SECRETS.map(keyOf))}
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
