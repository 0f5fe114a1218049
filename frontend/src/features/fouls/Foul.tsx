import { type GameView, type Schemas, send } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import { SteadyButton } from "../../ui/SteadyButton";
import { wordCards } from "../game/cards";
import { Notice } from "../table/Notice";
import { nameOf } from "../table/people";

export function Foul({
  view,
  foul: { number, by, accused, yes, no },
}: {
  view: GameView;
  foul: Schemas["FoulView"];
}) {
  const { player, seat } = view.me;
  const answer = (agree: boolean) => () => send({ type: "answer_foul", number, agree });
  const deal = listOf(accused.map((each) => `${nameOf(view, each.player)} (${wordCards(each.cards)})`));
  const text = t("sheets.foul.called", { name: nameOf(view, by), deal });
  if (seat === null || player === null || [...yes, ...no].includes(player)) {
    return (
      <Notice name="foul" kind="status" text={text} dismissable>
        {player === by && (
          <Button small onClick={answer(false)}>
            {t("sheets.vote.withdraw")}
          </Button>
        )}
      </Notice>
    );
  }
  const part = accused.some((each) => each.player === player) ? "accused" : "witness";
  return (
    <Notice name="foul" kind="question" text={text}>
      <SteadyButton meaning={`foul ${number}`} small onPress={answer(false)}>
        {t(`sheets.foul.${part}.no`)}
      </SteadyButton>
      <SteadyButton meaning={`foul ${number}`} kind="sea" small onPress={answer(true)}>
        {t(`sheets.foul.${part}.yes`)}
      </SteadyButton>
    </Notice>
  );
}
