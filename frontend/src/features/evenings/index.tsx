import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { EveningQuestion, NextEvening } from "./Evening";
import { upcoming } from "./replies";

export default {
  Notices: EveningQuestion,
  MenuTable: () => <Entry sheet="evening" icon="ui-calendar" />,
  sheets: {
    evening: {
      stands: (view) => view.me.player !== null || !!upcoming(view),
      body: (view) => <NextEvening view={view} />,
    },
  },
} satisfies Feature;
