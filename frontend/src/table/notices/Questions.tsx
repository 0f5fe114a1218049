import { SteadyButton } from "../../game/parts/SteadyButton";
import { listOf, t } from "../../i18n";
import { type GameView, send, type TableView } from "../../net";
import { isAway, isPerson, nameOf } from "../people";
import { Notice } from "./Notice";

interface AnswersProps {
  view: TableView;
  yes: string;
  no: string;
  answer: (agreed: boolean) => void;
}

/** One question that is answered lets the next slide under the same finger. */
function Answers({ view, yes, no, answer }: AnswersProps) {
  const meaning = JSON.stringify(view.claims);
  return (
    <>
      <SteadyButton meaning={meaning} small onPress={() => answer(false)}>
        {no}
      </SteadyButton>
      <SteadyButton meaning={meaning} kind="sea" small onPress={() => answer(true)}>
        {yes}
      </SteadyButton>
    </>
  );
}

export function StopVote({ view }: { view: GameView }) {
  const { vote, me } = view;
  if (!vote || me.player === null) return null;
  if (vote.yes.includes(me.player)) {
    const awaited = view.seats.filter(
      (seat) => isPerson(seat) && !isAway(seat) && !vote.yes.includes(seat.id),
    );
    return (
      <Notice
        name="voted"
        text={t("table.vote.waiting", { names: listOf(awaited.map(({ name }) => name)) })}
        dismissable
      />
    );
  }
  const text =
    vote.by === null ? t("table.vote.deadEnd") : t("table.vote.called", { name: nameOf(view, vote.by) });
  return (
    <Notice name="vote" kind="question" text={text}>
      <Answers
        view={view}
        yes={t("table.vote.yes")}
        no={t("table.vote.no")}
        answer={(yes) => send({ type: "vote", yes })}
      />
    </Notice>
  );
}

export function SeatRequests({ view }: { view: TableView }) {
  const unanswered = view.claims.filter(
    ({ player, yes, no }) => ![player, ...yes, ...no].some((each) => each === view.me.player),
  );
  return (
    <>
      {unanswered.map(({ player }) => (
        <Notice
          key={player}
          name="claim"
          kind="question"
          text={t("table.claim.question", { name: nameOf(view, player) })}
        >
          <Answers
            view={view}
            yes={t("table.claim.yes")}
            no={t("table.claim.no")}
            answer={(approve) => send({ type: "answer_claim", player, approve })}
          />
        </Notice>
      ))}
    </>
  );
}
