import { always, type Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { Haste } from "./Haste";
import { Settings } from "./Settings";

export default {
  Notices: Haste,
  Menu: () => <Entry sheet="settings" icon="ui-sliders" />,
  sheets: {
    settings: { stands: always, body: (view) => <Settings view={view} /> },
  },
} satisfies Feature;
