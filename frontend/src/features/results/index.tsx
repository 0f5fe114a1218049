import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { DiceChart } from "./DiceChart";

export default {
  Menu: ({ view }) => view.status !== "lobby" && <Entry sheet="dice" icon="ui-dice" />,
  sheets: {
    dice: { body: (view) => view.status !== "lobby" && <DiceChart rolls={view.rolls} />, wide: true },
  },
} satisfies Feature;
