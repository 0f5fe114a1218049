/** The vote that is open, and the last round that the table has agreed on. */

import { type GameView, type Schemas, send, serverNow } from "../../platform/net";
import { t } from "../../platform/words";
import { wordEvening } from "../../platform/words/times";
import { Button } from "../../ui";
import { seatAt } from "../game/model";
import { Answers } from "../table/Answers";
import { Notice } from "../table/Notice";
import { nameOf } from "../table/people";
import { StopVote } from "./StopVote";

const HALF_DAY_MS = 12 * 3600_000;

const wordTime = (at: number) =>
  at - serverNow() < HALF_DAY_MS ? new Date(at).toTimeString().slice(0, 5) : wordEvening(at, "short");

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
  const { vote, last_round_at, turn } = view;
  return (
    <>
      {view.me.seat !== null && !vote?.last_round && <StopVote view={view} />}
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
