import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { isMember } from "../table/people";
import { Members } from "./Members";

export default {
  Menu: () => <Entry sheet="members" icon="ui-home" />,
  sheets: {
    members: { stands: isMember, body: (view) => <Members view={view} /> },
  },
} satisfies Feature;
