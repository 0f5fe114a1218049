import type { TableView } from "../../platform/net";
import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { isPerson } from "../table/people";
import { CallFoul } from "./CallFoul";
import { Foul } from "./Foul";

const canCall = (view: TableView) =>
  view.status === "playing" &&
  view.me.seat !== null &&
  view.rules.fouls &&
  view.turn.round > 0 &&
  view.seats.filter(isPerson).length > 2;

export default {
  MenuGame: () => <Entry sheet="foul" icon="ui-warning" />,
  Notices: ({ view }) => view.status === "playing" && view.foul && <Foul view={view} foul={view.foul} />,
  sheets: {
    foul: { stands: canCall, body: (view) => <CallFoul view={view} /> },
  },
} satisfies Feature;
