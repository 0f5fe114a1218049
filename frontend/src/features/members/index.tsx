import { always, type Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { Members } from "./Members";

export default {
  MenuTable: () => <Entry sheet="players" icon="ui-people" />,
  sheets: {
    players: { stands: always, body: (view) => <Members view={view} /> },
  },
} satisfies Feature;
