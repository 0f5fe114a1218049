/** What the table is asked to agree on besides stopping, and what it has agreed. Few games fetch this. */

import { wordEvening } from "../../app/times";
import { wordCards } from "../../game/cards";
import { seatAt } from "../../game/model";
import { SteadyButton } from "../../game/parts/SteadyButton";
import { listOf, t } from "../../i18n";
import { type GameView, type Schemas, send, serverNow } from "../../net";
import { Button } from "../../ui";
import { nameOf } from "../people";
import { Answers } from "./Answers";
import { Notice } from "./Notice";
import { StopVote } from "./StopVote";

const HALF_DAY_MS = 12 * 3600_000;

const wordTime = (at: number) =>
  at - serverNow() < HALF_DAY_MS ? new Date(at).toTimeString().slice(0, 5) : wordEvening(at, "short");

function Foul({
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

function LastRoundVote({ view, vote }: { view: GameView; vote: Schemas["VoteView"] }) {
  const { player, seat } = view.me;
  const time = vote.starts_at && wordTime(vote.starts_at);
  const text = t("sheets.lastRound.proposed", {
    name: nameOf(view, vote.by),
    time,
    context: time ? "at" : undefined,
  });
  if (seat === null || player === null) return null;
  if (!vote.yes.includes(player)) {
    return (
      <Notice name="vote" kind="question" text={text}>
        <Answers
          view={view}
          yes={t("sheets.lastRound.yes")}
          no={t("lobby.questions.false")}
          answer={(yes) => send({ type: "vote", yes })}
        />
      </Notice>
    );
  }
  return (
    <Notice name="voted" kind="status" text={`${text} ${t("sheets.lastRound.waiting")}`} dismissable>
      {vote.by === player && (
        <Button small onClick={() => send({ type: "withdraw_vote" })}>
          {t("sheets.vote.withdraw")}
        </Button>
      )}
    </Notice>
  );
}

function wordTurnsLeft({ turn, seats, seat }: GameView, left: number): string {
  const isMine = turn.kind === "main" && turn.seat === seat;
  if (left < turn.order.length && isMine) return t("sheets.lastRound.mine");
  return left === 0
    ? t("sheets.lastRound.final", { name: seatAt(seats, turn.seat).name })
    : t("sheets.lastRound.left", { count: left });
}

export function Agreements({ view }: { view: GameView }) {
  const { foul, vote, last_round_at, turn } = view;
  return (
    <>
      {view.me.seat !== null && !vote?.last_round && <StopVote view={view} />}
      {foul && <Foul view={view} foul={foul} />}
      {vote?.last_round && <LastRoundVote view={view} vote={vote} />}
      {last_round_at && (
        <Notice
          name="last-round"
          text={t("sheets.lastRound.starts", { time: wordTime(last_round_at) })}
          dismissable
        />
      )}
      {turn.turns_left != null && (
        <Notice name="last-round" text={wordTurnsLeft(view, turn.turns_left)} dismissable />
      )}
    </>
  );
}
