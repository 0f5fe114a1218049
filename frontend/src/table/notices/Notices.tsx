import { t } from "../../i18n";
import { type GameView, send, type TableView } from "../../net";
import { Button } from "../../ui";
import { canClaim, canSit, isAway, nameOf } from "../people";
import { opens, sheet } from "../sheet";
import { Absence } from "./Absence";
import { Notice } from "./Notice";
import { StopVote } from "./StopVote";

/** Whatever concerns the whole table just now. */
export function Notices({ view }: { view: TableView }) {
  const seated = view.me.player !== null;
  return (
    <>
      {!seated && <Watching view={view} />}
      {view.status === "playing" && (
        <>
          <Paused view={view} />
          {seated && <StopVote view={view} />}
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
      {canClaim(view) && view.seats.some(isAway) && (
        <Button small onClick={opens("claim")}>
          {t("table.claim.open")}
        </Button>
      )}
    </Notice>
  );
}

function Paused({ view }: { view: GameView }) {
  if (view.paused === null) return null;
  return (
    <Notice name="paused" text={t("table.paused", { name: nameOf(view, view.paused) })}>
      {view.me.player !== null && (
        <Button kind="sea" icon="ui-play" small onClick={() => send({ type: "resume" })}>
          {t("table.menu.resume")}
        </Button>
      )}
    </Notice>
  );
}
