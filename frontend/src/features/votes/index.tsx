import type { TableView } from "../../platform/net";
import { send, seq } from "../../platform/net";
import type { AtTable, Feature } from "../table/features";
import { Action, Entry } from "../table/Menu";
import { agreesAtTable } from "../table/partings";
import { Agreements } from "./Agreements";
import { LastRound } from "./LastRound";
import { SetAside, WasSetAside } from "./SetAside";

async function callVote(asked: TableView): Promise<void> {
  if (await agreesAtTable("vote", asked, {}, ({ vote }) => !vote))
    send({ type: "call_vote", seen: seq.peek() });
}

const canProposeLastRound = (view: TableView) =>
  view.status === "playing" &&
  view.me.seat !== null &&
  !view.vote &&
  view.turn.round > 0 &&
  view.turn.turns_left == null;

function Menu({ view }: AtTable) {
  if (view.status !== "playing" || view.me.seat === null) return null;
  if (view.vote) {
    const withdraw = () => send({ type: "withdraw_vote" });
    return view.vote.by === view.me.player && <Action name="withdrawVote" icon="ui-flag" act={withdraw} />;
  }
  return (
    <>
      <Entry sheet="lastRound" icon="ui-clock" />
      <Action name="vote" icon="ui-flag" act={() => callVote(view)} />
    </>
  );
}

export default {
  Menu: ({ view }) => (
    <>
      <Menu view={view} />
      <SetAside view={view} />
    </>
  ),
  Notices: ({ view }) =>
    view.status === "playing" ? <Agreements view={view} /> : <WasSetAside view={view} />,
  sheets: {
    lastRound: { stands: canProposeLastRound, body: () => <LastRound /> },
  },
} satisfies Feature;
