import { Icon } from "../../art";
import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { SteadyButton } from "../../ui/SteadyButton";
import { countOf, holds, kindsIn, size } from "../game/cards";
import { can } from "../game/model";
import { act, closeSheet } from "../game/state";
import { Terms } from "./DealRow";
import { draft, dropDraft } from "./draft";
import { bankPrice } from "./quote";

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
    <div class="deal as-row" data-deal="bank">
      <span class="deal-bank">
        <Icon name="ui-bank" size={20} />
      </span>
      <div class="deal-words">
        <p>
          <b>{t("game.bank.title")}</b>
          <span class="deal-state">{obstacle ? t(`trade.bank.${obstacle}`) : quoted.join(", ")}</span>
        </p>
        {give && <Terms give={give} get={get} />}
      </div>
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
