/** The vote that is open, and the last round that the table has agreed on. */

import { type GameView, type Schemas, send, serverNow } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import { SteadyButton } from "../../ui/SteadyButton";
import { Notice } from "../table/Notice";
import { isAway, isIdle, isPerson, nameOf } from "../table/people";
import { Question } from "../table/Question";
import { TimeLeft } from "../table/TimeLeft";
import { wordTime, wordTurnsLeft } from "./ending";
import { isEarly } from "./vote";

interface VoteProps {
  view: GameView;
  vote: Schemas["VoteView"];
}

function Asked({ view, vote: { by, last_round, starts_at } }: VoteProps) {
  const name = nameOf(view, by);
  const time = starts_at && starts_at > serverNow() ? wordTime(starts_at) : undefined;
  const words = last_round
    ? {
        title: t("sheets.lastRound.question", { time, context: time && "at" }),
        text: `${time ? t("sheets.lastRound.then") : wordTurnsLeft(view)} ${t("sheets.lastRound.proposed", { name })}`,
      }
    : {
        title: t("sheets.vote.question"),
        text:
          by === null
            ? t("sheets.vote.deadEnd")
            : t("sheets.vote.called", { name, context: isEarly(view) && "early" }),
      };
  return <Question name="vote" {...words} answer={(yes) => send({ type: "vote", yes })} />;
}

function Voted({ view, vote }: VoteProps) {
  const silent = view.seats.filter((seat) => isPerson(seat) && !isIdle(seat) && !vote.yes.includes(seat.id));
  const passesAt = silent.every((seat) => isAway(seat) || seat.stand_in) ? vote.passes_at : null;
  const names = listOf(silent.map(({ name }) => name));
  const words = vote.last_round ? "sheets.lastRound" : "sheets.vote";
  return (
    <Notice
      name="voted"
      kind="agreed"
      text={t(`${words}.${passesAt ? "counting" : "waiting"}`, { names })}
      dismissable
    >
      {passesAt && <TimeLeft until={passesAt} />}
      {vote.by === view.me.player && (
        <Button small onClick={() => send({ type: "withdraw_vote" })}>
          {t("sheets.vote.withdraw")}
        </Button>
      )}
    </Notice>
  );
}

export function CancelTime({ at }: { at: number }) {
  return (
    <SteadyButton meaning={`${at}`} small onPress={() => send({ type: "cancel_last_round" })}>
      {t("sheets.lastRound.cancel")}
    </SteadyButton>
  );
}

function TurnsLeft({ view }: { view: GameView }) {
  const { turn, seat } = view;
  const isMyLast = turn.kind === "main" && turn.seat === seat && turn.turns_to_play[seat ?? -1] === 1;
  return isMyLast ? (
    <Notice name="last-round" kind="agreed" text={t("sheets.lastRound.mine")} dismissable />
  ) : (
    <Notice name="last-round" text={`${t("sheets.lastRound.set")} ${wordTurnsLeft(view)}`} dismissable />
  );
}

export function Agreements({ view }: { view: GameView }) {
  const { vote, last_round_at, turn, me } = view;
  const Vote = vote?.yes.includes(me.player ?? -1) ? Voted : Asked;
  return (
    <>
      {vote && me.seat !== null && <Vote view={view} vote={vote} />}
      {last_round_at && (
        <Notice
          name="last-round"
          kind="status"
          text={t("sheets.lastRound.starts", { time: wordTime(last_round_at) })}
          dismissable
        >
          {me.seat !== null && <CancelTime at={last_round_at} />}
        </Notice>
      )}
      {turn.turns_left != null && <TurnsLeft view={view} />}
    </>
  );
}
