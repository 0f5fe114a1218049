import { always, type Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { Invite } from "./Invite";

export default {
  MenuTable: () => <Entry sheet="invite" icon="ui-share" />,
  sheets: {
    invite: { stands: always, body: (view) => <Invite view={view} /> },
  },
} satisfies Feature;
