import { view } from "../../platform/net";
import { t } from "../../platform/words";
import { confirm } from "../../ui";
import { type Cards, wordCards } from "../game/cards";

/** Rule 8: both seats are told what a side deal will cost before they take part in one. */
export function acceptsRisk(role: "offer" | "answer", name: string, cards: Cards): Promise<boolean> {
  const turn = () => (view.value?.status === "playing" ? view.value.turn.number : null);
  const askedIn = turn();
  return confirm({
    title: t("trade.side.title"),
    text: t(`trade.side.${role}`, { name, cards: wordCards(cards) }),
    action: t("trade.side.anyway"),
    danger: true,
    stands: () => turn() === askedIn,
  });
}
