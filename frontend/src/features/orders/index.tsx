import { type Feature, later } from "../table/features";
import { Entry } from "../table/Menu";
import { isPlaying } from "../table/people";

const StandingOrders = later(() => import("./StandingOrders").then((module) => module.StandingOrders));

export default {
  MenuGame: () => <Entry sheet="orders" icon="ui-edit" />,
  sheets: {
    orders: {
      stands: (view) => isPlaying(view) && view.settings.slow,
      body: (view) => view.preferences && <StandingOrders told={view.preferences.orders} view={view} />,
    },
  },
} satisfies Feature;
