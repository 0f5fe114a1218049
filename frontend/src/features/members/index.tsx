import { always, type Feature, later } from "../table/features";
import { Entry } from "../table/Menu";

const Members = later(() => import("./Members").then((module) => module.Members));

export default {
  MenuTable: () => <Entry sheet="players" icon="ui-people" />,
  sheets: {
    players: { stands: always, body: (view) => <Members view={view} /> },
  },
} satisfies Feature;
