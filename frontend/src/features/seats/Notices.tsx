import { useEffect } from "preact/hooks";
import { playerName } from "../../platform/browser/preferences";
import { code, type TableView } from "../../platform/net";
import { sparesAt } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { showsResult } from "../table/between";
import { Notice } from "../table/Notice";
import { canClaim, canEnrol, canSit, couldGrow, isAway, isGuest, isVisitor, members } from "../table/people";
import { opens, sheet } from "../table/sheet";
import { mayHaveJoined, takeSeat } from "./joining";
import { namesake } from "./names";

/** The tables at which this page has had a seat, or has offered one. */
const offeredAt = new Set<string>();

/** Its member left, was removed or was signed out here. */
const hadSeat = () => sparesAt(code.value).length > 0;

/** Asks a newcomer for their name, once: on arrival, or when a full lobby makes room for them. */
function useSeatOffer(view: TableView): void {
  const table = code.value;
  const possible = !showsResult(view) && canSit(view) && !hadSeat();
  if (view.me.player !== null) offeredAt.add(table);
  useEffect(() => {
    if (!possible || offeredAt.has(table)) return;
    offeredAt.add(table);
    sheet.value ??= "join";
  }, [possible]);
}

const ANSWER_MS = 2000;

/** The table shows the seat that this browser asked for, but the answer with its token was lost: it asks again. */
function useLostAnswer(view: TableView): void {
  const isThere = isVisitor(view) && !!namesake(members(view), playerName.value);
  useEffect(() => {
    if (!isThere) return;
    const timer = setTimeout(() => mayHaveJoined() && takeSeat(playerName.peek(), true), ANSWER_MS);
    return () => clearTimeout(timer);
  }, [isThere]);
}

/** Somebody who joined for later, and may have been looking for their own seat. */
export const isWaitingGuest = (view: TableView): boolean =>
  view.me.seat === null && isGuest(view, view.me.player);

/** What somebody without a seat is told, and offered. */
export function Notices({ view }: { view: TableView }) {
  const seated = view.me.seat !== null;
  useSeatOffer(view);
  useLostAnswer(view);
  return (
    <>
      {isVisitor(view) && <Watching view={view} />}
      {!seated && view.me.player !== null && view.status === "playing" && (
        <Notice name="sitting-out" text={t("table.watching.member")} dismissable>
          {isWaitingGuest(view) && canClaim(view) && (
            <Button small onClick={opens("claim")}>
              {t("table.claim.open")}
            </Button>
          )}
        </Notice>
      )}
    </>
  );
}

function Watching({ view }: { view: TableView }) {
  if (view.me.claim !== null || sheet.value === "join") return null;
  const shut = view.status === "playing" ? "running" : view.settings.closed ? "closed" : "full";
  const why = hadSeat() ? "former" : canSit(view) ? "free" : shut;
  return (
    <Notice name="watching" text={t(`table.watching.${why}`)} dismissable>
      {canSit(view) && (
        <Button kind="sea" small onClick={opens("join")}>
          {t("table.join.sit")}
        </Button>
      )}
      {canEnrol(view) && (
        <Button small onClick={opens("enrol")}>
          {t("table.enrol.open", { context: couldGrow(view) ? "now" : undefined })}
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
