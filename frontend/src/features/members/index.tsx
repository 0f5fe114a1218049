import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { Members } from "./Members";

export default {
  Menu: ({ view }) => view.me.player !== null && <Entry sheet="members" icon="ui-home" />,
  sheets: {
    members: { body: (view) => <Members view={view} /> },
  },
} satisfies Feature;
