import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { EveningCard, EveningQuestion, NextEvening } from "./Evening";

export default {
  BetweenGames: EveningCard,
  Notices: EveningQuestion,
  Menu: () => <Entry sheet="evening" icon="ui-calendar" />,
  sheets: {
    evening: {
      stands: (view) => view.me.player !== null || !!view.club.evening,
      body: (view) => <NextEvening view={view} />,
    },
  },
} satisfies Feature;
