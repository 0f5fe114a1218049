import { isFullHost, send, seq, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import type { AtTable } from "../table/features";
import { Action } from "../table/Menu";
import { agreesAtTable } from "../table/partings";
import { isPlaying } from "../table/people";
import { LastRound } from "./LastRound";
import { SetAside } from "./SetAside";
import { isEarly } from "./vote";

async function callVote(asked: TableView): Promise<void> {
  const context = isEarly(asked) ? "early" : asked.settings.slow ? "slow" : "";
  if (await agreesAtTable("vote", asked, { context }, ({ vote }) => !vote))
    send({ type: "call_vote", seen: seq.peek() });
}

const mayPropose = (view: TableView) => isPlaying(view) && !view.vote;

const mayWithdraw = (view: TableView) => isPlaying(view) && view.vote?.by === view.me.player;

export const canEndEarly = (view: TableView): boolean =>
  mayPropose(view) ||
  mayWithdraw(view) ||
  (view.status === "playing" && isFullHost.value && view.practice !== "guided");

/** Every way to end a game before somebody wins it. */
export function EndEarly({ view }: AtTable) {
  const hasRoundsLeft = view.status === "playing" && view.turn.round > 0 && view.turn.turns_left == null;
  return (
    <>
      {mayPropose(view) && hasRoundsLeft && (
        <>
          <h3>{t("sheets.title.lastRound")}</h3>
          <LastRound />
        </>
      )}
      <div class="menu-list">
        {mayPropose(view) && <Action name="vote" icon="ui-flag" act={() => callVote(view)} />}
        {mayWithdraw(view) && (
          <Action name="withdrawVote" icon="ui-flag" act={() => send({ type: "withdraw_vote" })} />
        )}
        <SetAside view={view} />
      </div>
    </>
  );
}
