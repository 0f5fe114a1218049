import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { DiceChart } from "./DiceChart";

export default {
  Menu: () => <Entry sheet="dice" icon="ui-dice" />,
  sheets: {
    dice: {
      stands: (view) => view.status !== "lobby",
      body: (view) => view.status !== "lobby" && <DiceChart rolls={view.rolls} />,
      wide: true,
    },
  },
} satisfies Feature;
