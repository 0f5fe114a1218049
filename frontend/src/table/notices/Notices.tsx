import { lazy } from "../../app/lazy";
import { wordEvening } from "../../app/times";
import { t, withLaterWords } from "../../i18n";
import { type GameView, send, serverNow, type TableView } from "../../net";
import { Button } from "../../ui";
import { canClaim, canEnrol, canSit, isAway, isVisitor, members, nameOf } from "../people";
import { opens, sheet } from "../sheet";
import { Absence } from "./Absence";
import { Notice } from "./Notice";

export const Agreements = lazy(() =>
  withLaterWords(import("./Agreements")).then((module) => module.Agreements),
);

/** Whatever concerns the whole table just now. */
export function Notices({ view }: { view: TableView }) {
  const seated = view.me.seat !== null;
  return (
    <>
      {isVisitor(view) && <Watching view={view} />}
      {!seated && view.me.player !== null && view.status === "playing" && (
        <Notice name="sitting-out" text={t("table.watching.member")} dismissable />
      )}
      <EveningQuestion view={view} />
      {view.status === "playing" && (
        <>
          <Paused view={view} />
          {(view.foul || view.vote || view.last_round_at || view.turn.turns_left != null) && (
            <Agreements view={view} />
          )}
          {seated && <Absence view={view} />}
        </>
      )}
    </>
  );
}

function Watching({ view }: { view: TableView }) {
  if (view.me.claim !== null || sheet.value === "join") return null;
  const shut = view.status === "playing" ? "running" : view.settings.closed ? "closed" : "full";
  const why = canSit(view) ? "free" : shut;
  return (
    <Notice name="watching" text={t(`table.watching.${why}`)} dismissable>
      {canSit(view) && (
        <Button kind="sea" small onClick={opens("join")}>
          {t("table.join.sit")}
        </Button>
      )}
      {canEnrol(view) && (
        <Button small onClick={opens("enrol")}>
          {t("table.enrol.open")}
        </Button>
      )}
      {canClaim(view) && members(view).some(isAway) && (
        <Button small onClick={opens("claim")}>
          {t("table.claim.open")}
        </Button>
      )}
    </Notice>
  );
}

function EveningQuestion({ view: { club, me, status } }: { view: TableView }) {
  const { evening } = club;
  const isOpen =
    evening && evening.at > serverNow() && evening.replies.every(({ player }) => player !== me.player);
  // Between games, the page shows the evening itself.
  if (!isOpen || me.player === null || status !== "playing" || sheet.value === "evening") return null;
  return (
    <Notice
      name="evening"
      kind="status"
      text={t("table.evening.ask", { when: wordEvening(evening.at, "short") })}
      dismissable
    >
      <Button small onClick={opens("evening")}>
        {t("table.evening.answer")}
      </Button>
    </Notice>
  );
}

function Paused({ view }: { view: GameView }) {
  if (view.paused === null) return null;
  return (
    <Notice name="paused" text={t("table.paused", { name: nameOf(view, view.paused) })}>
      {view.me.seat !== null && (
        <Button kind="sea" icon="ui-play" small onClick={() => send({ type: "resume" })}>
          {t("table.resume")}
        </Button>
      )}
    </Notice>
  );
}
