import { Icon } from "../../art";
import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { SteadyButton } from "../../ui/SteadyButton";
import { countOf, holds, kindsIn, size } from "../game/cards";
import { can } from "../game/model";
import { act, closeSheet } from "../game/state";
import { draft, dropDraft } from "./draft";
import { bankPrice } from "./quote";
import { Terms } from "./Terms";

/** The bank answers at once, with its price for the cards wanted. */
export function BankRow({ view, position }: { view: GameView; position: number }) {
  const { get } = draft.value;
  const rates = view.advice?.rates ?? {};
  const give = bankPrice(draft.value, view.hand ?? {}, rates);
  const quoted = [...new Set(kindsIn(give ?? {}).map((resource) => `${countOf(rates, resource)}:1`))];
  const obstacle =
    (!size(get) && "choose") ||
    (!holds(view.bank.resources, get) && "short") ||
    (!(give && holds(view.hand, give) && can(view, "trade_bank")) && "tooDear");
  const trade = async () => {
    if (!give || !(await act({ do: "trade_bank", give, get }))) return;
    dropDraft();
    closeSheet();
  };
  return (
    <div class="deal as-row bank-quote" data-deal="bank">
      <span class="deal-sign">
        <Icon name="ui-bank" size={20} />
      </span>
      <div class="deal-head">
        <b>{t("game.bank.title")}</b>
        <small>{obstacle ? t(`trade.bank.${obstacle}`) : quoted.join(", ")}</small>
      </div>
      {give && <Terms give={give} get={get} spreadUpTo={2} />}
      <div class="deal-answers">
        <SteadyButton
          small
          meaning={`bank ${position}`}
          ownKey
          kind={can(view, "offer") ? "plain" : "primary"}
          data-action="trade_bank"
          aria-keyshortcuts="P"
          disabled={!!obstacle}
          onPress={trade}
        >
          {t("trade.bank.trade")}
        </SteadyButton>
      </div>
    </div>
  );
}
