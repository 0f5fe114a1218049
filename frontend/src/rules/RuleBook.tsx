import { Icon, PieceIcon, type Resource, ResourceIcon } from "../art";
import { t } from "../i18n";
import type { Rules } from "../net/types";
import "./rules.css";

const COSTS: Record<"road" | "ship" | "settlement" | "city" | "development", Resource[]> = {
  road: ["lumber", "brick"],
  ship: ["lumber", "wool"],
  settlement: ["lumber", "brick", "wool", "grain"],
  city: ["grain", "grain", "ore", "ore", "ore"],
  development: ["wool", "grain", "ore"],
};

/** The options that change what the book says. */
export type WordedRules = Pick<
  Rules,
  | "layout"
  | "target"
  | "robber"
  | "side_deals"
  | "hand_limit"
  | "play_fresh_cards"
  | "dice"
  | "between_turns"
  | "undo"
>;

/** The paragraphs of each rule, some of which depend on an option. */
function fifteenRules(rules: WordedRules): string[][] {
  return [
    ["map", `layout.${rules.layout}`],
    ["order", "setup"],
    ["startingCards"],
    ["settlement", "road"],
    ["city", "production", `dice.${rules.dice}`],
    ["seven", `robber.${rules.robber}`],
    ["blocking"],
    ["trade", "rates", `sideDeals.${rules.side_deals}`],
    ["bank"],
    [
      "cards",
      `fresh.${rules.play_fresh_cards}`,
      "knight",
      "discoveries",
      "monopoly",
      "roadBuilding",
      "victoryPoint",
    ],
    ["longestRoad"],
    ["end", "stopping"],
    ["oneCard"],
    ["brokenRoad"],
    ["ownBuildings"],
  ];
}

const ISLETS = ["islands", "ships", "joining", "movingShips", "gold", "pirate"];

interface RuleBookProps {
  rules: WordedRules;
  /** The extensions that a table plays. Without a table, both are explained. */
  table?: { large: boolean; ships: boolean };
}

export function RuleBook({ rules, table = { large: true, ships: true } }: RuleBookProps) {
  const values = {
    target: t("common.points", { count: rules.target }),
    limit: t("common.cards", { count: rules.hand_limit }),
  };
  const section = (title: string, paragraphs: string[]) => (
    <>
      <h3>{t(`rules.title.${title}`)}</h3>
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{t(`rules.text.${paragraph}`, values)}</p>
      ))}
    </>
  );
  return (
    <div class="rule-book" data-testid="rules">
      <p class="rule-book-lead">{t("rules.lead", values)}</p>
      <Costs ships={table.ships} />
      <ol>
        {fifteenRules(rules).map((paragraphs, index) => (
          <li key={paragraphs[0]}>{section(`${index + 1}`, paragraphs)}</li>
        ))}
      </ol>
      {table.large && <section>{section("large", ["large", `betweenTurns.${rules.between_turns}`])}</section>}
      {table.ships && <section>{section("shores", ISLETS)}</section>}
      <section>{section("secrets", ["secrets", `undo.${rules.undo}`])}</section>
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
