import { always, type Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { PlayerList } from "./PlayerList";

export default {
  Menu: () => <Entry sheet="players" icon="ui-people" />,
  sheets: {
    players: { stands: always, body: (view) => <PlayerList view={view} /> },
  },
} satisfies Feature;
