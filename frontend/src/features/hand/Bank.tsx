import { Icon, MiniCard, RESOURCES } from "../../art";
import type { Schemas } from "../../platform/net";
import { t } from "../../platform/words";
import { countOf, resourceName } from "../game/cards";
import "./hand.css";

export function Bank({ bank }: { bank: Schemas["BankView"] }) {
  return (
    <section class="bank night" data-anchor="bank" aria-label={t("game.bank.title")}>
      <p>
        <Icon name="ui-bank" size={22} />
        <span class="caption">{t("game.bank.title")}</span>
      </p>
      {RESOURCES.map((resource) => (
        <p key={resource}>
          <MiniCard face={resource} label={resourceName(resource)} />
          <b>{countOf(bank.resources, resource)}</b>
        </p>
      ))}
      <p title={t("game.cards.title")}>
        <Icon name="back-dev" size={28} label={t("game.cards.title")} />
        <b>{bank.deck}</b>
      </p>
    </section>
  );
}
