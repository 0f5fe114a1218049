import { Icon, PieceIcon } from "../../../art";
import { CardRow } from "../../../features/game/CardRow";
import { size, without, wordCards } from "../../../features/game/cards";
import { can, seatAt } from "../../../features/game/model";
import { moduleBuild } from "../../../features/game/pieces";
import { act, IDLE, intend, intent } from "../../../features/game/state";
import { canTrade, openTrade } from "../../../features/trade/draft";
import { type GameView, type Schemas, wordRefusal } from "../../../platform/net";
import { t } from "../../../platform/words";
import { classes } from "../../../ui";
import { explain } from "../help/note";
import { lastInput } from "../turn/input";
import { piecesShown } from "../turn/placing";

type Price = Schemas["PriceTag"];

const KEYS: Record<string, string> = { road: "1", settlement: "2", city: "3", card: "4", ship: "5" };

const canBuy = (view: GameView, { item }: Price) => can(view, item === "card" ? "buy_card" : `build_${item}`);

function choose(view: GameView, price: Price): void {
  const { item, cost, missing, why_not } = price;
  if (canBuy(view, price)) {
    if (item !== "card") intend({ kind: "build", piece: item });
    // A card cannot be given back, so a thumb is asked first.
    else if (lastInput.peek() === "touch") intend({ kind: "buy" });
    else void act({ do: "buy_card" });
  } else if (why_not === "cannot_afford" && canTrade(view)) {
    intend(IDLE);
    openTrade({ get: missing, keep: cost });
  } else if (why_not === "cannot_afford") {
    explain(t("game.build.lacks", { cards: wordCards(missing) }));
  } else {
    explain(why_not ? wordRefusal(why_not) : t("game.build.notNow"));
  }
}

function BuildItem({ view, price }: { view: GameView; price: Price }) {
  const { item, cost, missing, why_not } = price;
  const ready = canBuy(view, price);
  const chosen =
    item === "card" ? intent.value.kind === "buy" : piecesShown(view, intent.value).includes(item);
  const left = item === "card" ? view.bank.deck : (view.players[view.seat ?? -1]?.stock[item] ?? 0);
  // In the set-up nobody has cards yet, and that is no news.
  const short = !ready && view.turn.round > 0;
  const lacking = short ? missing : {};
  const held = without(cost, lacking);
  return (
    <button
      type="button"
      class={classes("build-item", ready ? "ready" : why_not ? "barred" : "later")}
      data-build={item}
      aria-pressed={chosen}
      aria-keyshortcuts={KEYS[item] ?? moduleBuild(item)?.key}
      onClick={() => choose(view, price)}
    >
      {item === "card" ? (
        <Icon name="back-dev" size={36} />
      ) : (
        <PieceIcon kind={item} colour={seatAt(view.seats, view.seat).colour} size={40} />
      )}
      <b class="build-name">{t(`game.build.${item}`)}</b>
      <small class="build-left">{t("game.build.left", { count: left })}</small>
      <span class="build-cost">
        {size(held) > 0 && <CardRow cards={held} spreadUpTo={5} />}
        {size(lacking) > 0 && (
          <span class="build-missing">
            <span class="sr-only">{t("game.build.missing")}</span>
            <CardRow cards={lacking} spreadUpTo={5} />
          </span>
        )}
      </span>
      {short && why_not && (
        <small class="build-why">
          {why_not === "cannot_afford" && t("game.build.need", { count: size(missing) })}
          {why_not === "no_site" && t("game.build.noSite")}
        </small>
      )}
    </button>
  );
}

/** What can be built, what it costs and what is missing. A tap on something unaffordable starts a trade for it. */
export function BuildList({ view }: { view: GameView }) {
  const prices = view.advice?.prices ?? [];
  return (
    <fieldset class="build-list" data-items={prices.length} aria-label={t("game.build.title")}>
      {prices.map((price) => (
        <BuildItem key={price.item} view={view} price={price} />
      ))}
    </fieldset>
  );
}
