import { always, type Feature, later } from "../table/features";
import { Entry } from "../table/Menu";

const Invite = later(() => import("./Invite").then((module) => module.Invite));

export default {
  MenuTable: () => <Entry sheet="invite" icon="ui-share" />,
  sheets: {
    invite: { stands: always, body: (view) => <Invite view={view} /> },
  },
} satisfies Feature;
