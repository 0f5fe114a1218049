import { useState } from "preact/hooks";
import { RESOURCES, type Resource } from "../../art";
import type { Schemas, TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, IconButton, Switch } from "../../ui";
import { CardRow } from "../game/CardRow";
import { adding, type Cards, countOf, size } from "../game/cards";
import { ResourceTiles } from "../game/ResourceTiles";
import { askedOrders } from "./asked";
import "../game/parts.css";
import "../table/table.css";
import "./orders.css";

const MOST_TRADES = 5;
const MOST_OF_A_KIND = 4;

/** A tap adds a card, and one past the most takes them all away. */
const tapped = (cards: Cards, resource: Resource): Cards =>
  adding(cards, resource, countOf(cards, resource) < MOST_OF_A_KIND ? 1 : -MOST_OF_A_KIND);

export function StandingOrders({ view }: { view: TableView }) {
  const [{ keep, take, trades }, change] = askedOrders(view);
  return (
    <div class="club-orders" data-testid="orders">
      <p>{t("club.orders.about")}</p>
      <Switch
        label={t("club.orders.discard")}
        hint={t(keep ? "club.orders.keep" : "club.orders.waits")}
        checked={!!keep}
        onChange={(on) => change({ keep: on ? {} : null })}
      />
      {keep && (
        <ResourceTiles
          name="keep"
          label={t("club.orders.keep")}
          chosen={keep}
          onTap={(each) => change({ keep: tapped(keep, each) })}
        />
      )}
      {(view.board.hexes.some(({ terrain }) => terrain === "gold") ||
        view.rules.modules.includes("lighthouse")) && (
        <Switch
          label={t("club.orders.gold")}
          hint={t(take ? "club.orders.take" : "club.orders.waits")}
          checked={!!take}
          onChange={(on) => change({ take: on ? RESOURCES[0] : null })}
        />
      )}
      {take && (
        <ResourceTiles
          name="take"
          label={t("club.orders.take")}
          chosen={{ [take]: 1 }}
          onTap={(each) => change({ take: each })}
        />
      )}
      <h3 class="caption">{t("club.orders.trades")}</h3>
      {trades.map((trade, place) => (
        <div key={place} class="club-trade" data-testid="standing-trade">
          {t("club.orders.give")} <CardRow cards={trade.give} size={22} />
          {t("club.orders.get")} <CardRow cards={trade.get} size={22} />
          <IconButton
            icon="ui-trash"
            label={t("club.orders.remove")}
            onClick={() => change({ trades: trades.filter((each) => each !== trade) })}
          />
        </div>
      ))}
      {trades.length < MOST_TRADES && <NewTrade onAdd={(trade) => change({ trades: [...trades, trade] })} />}
    </div>
  );
}

function NewTrade({ onAdd }: { onAdd: (trade: Schemas["StandingTrade"]) => Promise<boolean> }) {
  const empty = { give: {} as Cards, get: {} as Cards };
  const [trade, setTrade] = useState(empty);
  async function add() {
    setTrade(empty);
    if (!(await onAdd(trade))) setTrade(trade);
  }
  const row = (side: "give" | "get", other: "give" | "get") => (
    <>
      <small class="soft">{t(`club.orders.${side}`)}</small>
      <ResourceTiles
        name={side}
        label={t(`club.orders.${side}`)}
        chosen={trade[side]}
        onTap={(each) =>
          setTrade({
            ...trade,
            [side]: tapped(trade[side], each),
            [other]: adding(trade[other], each, -MOST_OF_A_KIND),
          })
        }
      />
    </>
  );
  return (
    <>
      {row("give", "get")}
      {row("get", "give")}
      <Button kind="sea" small disabled={!size(trade.give) || !size(trade.get)} onClick={add}>
        {t("club.orders.add")}
      </Button>
    </>
  );
}
