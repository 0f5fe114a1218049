import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { DealRow, WaitingOffer } from "./DealRow";
import { pressingDeals } from "./deals";

/** The offer that most needs an answer. It comes up beside what the player is doing, and takes no focus. */
export function PressingDeal({ view, form }: { view: GameView; form: "row" | "card" }) {
  const [first, ...others] = pressingDeals(view);
  if (!first) return null;
  const Card = first.state === "waiting" ? WaitingOffer : DealRow;
  return (
    <section class="pressing-deal" aria-label={t("trade.offers")}>
      <Card view={view} deal={first} form={form} />
      {others.length > 0 && (
        <span class="unread" data-floats title={t("trade.more")}>
          +{others.length}
        </span>
      )}
    </section>
  );
}
