import { t } from "../../platform/words";
import { Switch } from "../../ui";
import { type AtTable, type Feature, later } from "../table/features";
import { Entry } from "../table/Menu";
import { isMember, isPlaying } from "../table/people";
import { askedOrders } from "./asked";

const StandingOrders = later(() => import("./StandingOrders").then((module) => module.StandingOrders));

function RollAtOnce({ view }: AtTable) {
  const [{ roll }, change] = askedOrders(view);
  if (!isMember(view)) return null;
  return (
    <Switch
      label={t("club.orders.roll")}
      hint={t("club.orders.rollHint")}
      checked={roll}
      onChange={(on) => change({ roll: on })}
    />
  );
}

export default {
  MenuSettings: RollAtOnce,
  MenuGame: () => <Entry sheet="orders" icon="ui-edit" />,
  sheets: {
    orders: {
      stands: (view) => isPlaying(view) && view.settings.slow,
      body: (view) => <StandingOrders view={view} />,
    },
  },
} satisfies Feature;
