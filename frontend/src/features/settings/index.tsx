import { always, type Feature } from "../table/features";
import { Haste } from "./Haste";
import { Settings } from "./Settings";

export default {
  Notices: Haste,
  sheets: {
    settings: { stands: always, body: (view) => <Settings view={view} /> },
  },
} satisfies Feature;
