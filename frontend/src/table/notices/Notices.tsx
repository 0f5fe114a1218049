import { t } from "../../i18n";
import { type GameView, send, type TableView } from "../../net";
import { Button } from "../../ui";
import { stopAsking } from "../joining";
import { anyoneHere, canClaim, canSit, isAway, nameOf, seatOf } from "../people";
import { opens, sheet } from "../sheet";
import { Notice } from "./Notice";
import { SeatRequests, StopVote } from "./Questions";

/** Whatever concerns the whole table just now. */
export function Notices({ view }: { view: TableView }) {
  const seated = view.me.player !== null;
  return (
    <>
      {seated ? <SeatRequests view={view} /> : <Watching view={view} />}
      {view.status === "playing" && (
        <>
          <Paused view={view} />
          {seated && <StopVote view={view} />}
          {seated && view.paused === null && <StandIns view={view} />}
        </>
      )}
    </>
  );
}

function Watching({ view }: { view: TableView }) {
  if (view.me.claim !== null) {
    const text = t(anyoneHere(view) ? "table.claim.waiting" : "table.claim.alone", {
      name: nameOf(view, view.me.claim),
    });
    return (
      <Notice name="asked" text={text}>
        <Button small onClick={stopAsking}>
          {t("common.cancel")}
        </Button>
      </Notice>
    );
  }
  if (sheet.value === "join") return null;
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

function StandIns({ view }: { view: GameView }) {
  if (seatOf(view, view.me.player)?.stand_in) {
    return (
      <Notice name="stand-in" text={t("table.standIn.mine")}>
        <Button kind="sea" small onClick={() => send({ type: "take_back" })}>
          {t("table.standIn.takeBack")}
        </Button>
      </Notice>
    );
  }
  const awaited = view.turn.waiting.map(({ seat }) => view.seats[seat]);
  const absent = awaited.find((seat) => seat && isAway(seat) && !seat.stand_in && seat.id !== view.me.player);
  if (!absent) return null;
  return (
    <Notice name="absent" text={t("table.standIn.absent", { name: absent.name })} dismissable>
      <Button icon="ui-bot" small onClick={() => send({ type: "stand_in", player: absent.id })}>
        {t("table.standIn.hand")}
      </Button>
    </Notice>
  );
}
