import { useEffect } from "preact/hooks";
import { onUpdate, type Schemas, send, type TableView, type Update } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, post } from "../../ui";
import { Notice } from "../table/Notice";
import { isAway, members, nameOf } from "../table/people";
import { Question } from "../table/Question";
import { TimeLeft } from "../table/TimeLeft";
import { stopAsking } from "./joining";
import { wordWait } from "./wait";

const MOST_TO_CALL = 3;

interface ClaimProps {
  view: TableView;
  claim: Schemas["ClaimView"];
}

/** Requests for a seat, as their asker, their approvers and everybody else see them. */
export function Claims({ view }: { view: TableView }) {
  useEffect(() => onUpdate(tellOfChangedHands), []);
  return (
    <>
      {view.claims.map((claim) => {
        const Shown = claim.player === view.me.claim ? MyClaim : OthersClaim;
        return <Shown key={claim.player} view={view} claim={claim} />;
      })}
    </>
  );
}

function tellOfChangedHands({ events, view }: Update): void {
  for (const event of events) {
    const isChange = event.type === "claim_granted" || event.type === "seat_returned";
    if (!isChange || event.who.id === view.me.player) continue;
    const text = () => t(`table.claim.${event.type}`, { name: event.who.name });
    // On a TV there is nobody to close it.
    post({ name: `hands-${event.who.id}`, kind: view.me.player === null ? "note" : "news", text });
  }
}

function wordAwaited({ view, claim: { approvers, yes, no, grants_at } }: ClaimProps): string {
  const silent = members(view).filter(({ id }) => approvers.includes(id) && ![...yes, ...no].includes(id));
  const here = silent.filter((seat) => view.settings.slow || !isAway(seat));
  const names = (here.length > 0 ? here : silent.slice(0, MOST_TO_CALL)).map(({ name }) => name);
  return wordWait(names, grants_at, here.length === 0);
}

function MyClaim({ view, claim }: ClaimProps) {
  const asked = t("table.claim.asked", { name: nameOf(view, claim.player) });
  return (
    <Notice name="asked" text={`${asked} ${wordAwaited({ view, claim })}`}>
      {claim.grants_at && <TimeLeft until={claim.grants_at} />}
      <Button small onClick={stopAsking}>
        {t("common.cancel")}
      </Button>
    </Notice>
  );
}

function OthersClaim({ view, claim }: ClaimProps) {
  const { player, approvers, yes, no, grants_at } = claim;
  const [me, name] = [view.me.player ?? -1, nameOf(view, player)];
  const answer = (approve: boolean) => send({ type: "answer_claim", player, approve });
  if (approvers.includes(me) && ![...yes, ...no].includes(me)) {
    return (
      <Question
        name="claim"
        title={t("table.claim.title")}
        text={t("table.claim.question", { name })}
        answer={answer}
      />
    );
  }
  if (!grants_at && !yes.includes(me)) return null;
  const text = grants_at
    ? t("table.claim.handingOver", { name, by: nameOf(view, yes[0] ?? null) })
    : `${t("table.claim.notYet", { name })} ${wordAwaited({ view, claim })}`;
  return (
    <Notice name="handing-over" kind={yes.includes(me) ? "agreed" : "holdup"} text={text} dismissable>
      {grants_at && <TimeLeft until={grants_at} />}
      {yes.includes(me) && (
        <Button small onClick={() => answer(false)}>
          {t("table.claim.no")}
        </Button>
      )}
    </Notice>
  );
}
