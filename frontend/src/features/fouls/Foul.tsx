import { type GameView, type Schemas, send } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import { wordCards } from "../game/cards";
import { Notice } from "../table/Notice";
import { nameOf } from "../table/people";
import { Question } from "../table/Question";

export function Foul({
  view,
  foul: { number, by, accused, yes, no },
}: {
  view: GameView;
  foul: Schemas["FoulView"];
}) {
  const { player, seat } = view.me;
  const answer = (agree: boolean) => send({ type: "answer_foul", number, agree });
  const name = nameOf(view, by);
  const deal = listOf(accused.map((each) => `${nameOf(view, each.player)} (${wordCards(each.cards)})`));
  const text = t(player === by ? "sheets.foul.calledByMe" : "sheets.foul.called", { name, deal });
  if (seat === null || player === null || [...yes, ...no].includes(player)) {
    return (
      <Notice name="foul" kind={player === by ? "agreed" : "status"} text={text} dismissable>
        {player === by && (
          <Button small onClick={() => answer(false)}>
            {t("sheets.vote.withdraw")}
          </Button>
        )}
      </Notice>
    );
  }
  const mine = accused.find((each) => each.player === player);
  const partner = nameOf(view, accused.find((each) => each !== mine)?.player ?? null);
  const words = mine
    ? {
        title: t("sheets.foul.admit"),
        text: t("sheets.foul.accused", { name, partner, cards: wordCards(mine.cards) }),
      }
    : { title: t("sheets.foul.heard"), text };
  return <Question name="foul" {...words} about={number} answer={answer} />;
}
