import { type GameView, send } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import { Answers } from "../table/Answers";
import { Notice } from "../table/Notice";
import { isAway, isIdle, isPerson, nameOf } from "../table/people";
import { TimeLeft } from "../table/TimeLeft";

export function StopVote({ view }: { view: GameView }) {
  const { vote, me } = view;
  if (!vote || me.player === null) return null;
  if (!vote.yes.includes(me.player)) {
    const text =
      vote.by === null ? t("sheets.vote.deadEnd") : t("sheets.vote.called", { name: nameOf(view, vote.by) });
    return (
      <Notice name="vote" kind="question" text={text}>
        <Answers
          view={view}
          yes={t("sheets.vote.yes")}
          no={t("sheets.vote.no")}
          answer={(yes) => send({ type: "vote", yes })}
        />
      </Notice>
    );
  }
  const silent = view.seats.filter((seat) => isPerson(seat) && !isIdle(seat) && !vote.yes.includes(seat.id));
  const passesAt = silent.every((seat) => isAway(seat) || seat.stand_in) ? vote.passes_at : null;
  const names = listOf(silent.map(({ name }) => name));
  return (
    <Notice
      name="voted"
      kind={passesAt ? "question" : "status"}
      text={t(passesAt ? "sheets.vote.counting" : "sheets.vote.waiting", { names })}
      dismissable
    >
      {passesAt && <TimeLeft until={passesAt} />}
      {vote.by === me.player && (
        <Button small onClick={() => send({ type: "withdraw_vote" })}>
          {t("sheets.vote.withdraw")}
        </Button>
      )}
    </Notice>
  );
}
