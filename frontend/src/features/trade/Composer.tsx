import { Icon, RESOURCES } from "../../art";
import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { countOf } from "../game/cards";
import { ResourceTiles } from "../game/ResourceTiles";
import { addCard, draft } from "./draft";

/** What the player gives, the bank's rate for each resource, and what they get. */
export function Composer({ view }: { view: GameView }) {
  const { give, get } = draft.value;
  const rates = view.advice?.rates ?? {};
  const worst = Math.max(...Object.values(rates));
  return (
    <div class="composer">
      <h3>{t("trade.give")}</h3>
      <ResourceTiles
        name="give"
        label={t("trade.give")}
        chosen={give}
        stock={view.hand}
        caption={(resource) => t("trade.held", { count: countOf(view.hand, resource) })}
        onTap={(resource) => addCard(view, "give", resource)}
      />
      <p class="composer-harbour">
        <Icon name="anchor" size={15} />
        {t("trade.rate")}
      </p>
      <p class="composer-rates">
        {RESOURCES.map((resource) => (
          <b key={resource} data-best={countOf(rates, resource) < worst || undefined}>
            <span class="sr-only">{t(`common.resource.${resource}`)} </span>
            {countOf(rates, resource)}:1
          </b>
        ))}
      </p>
      <h3>{t("trade.get")}</h3>
      <ResourceTiles
        name="get"
        label={t("trade.get")}
        chosen={get}
        modifier="Shift+"
        onTap={(resource) => addCard(view, "get", resource)}
      />
    </div>
  );
}
