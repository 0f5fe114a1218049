import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { Invite } from "./Invite";

export default {
  Menu: () => <Entry sheet="invite" icon="ui-share" />,
  sheets: {
    invite: { body: (view) => <Invite view={view} /> },
  },
} satisfies Feature;
