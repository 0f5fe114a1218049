import type { Feature } from "../table/features";
import { Entry } from "../table/Menu";
import { isPlaying } from "../table/people";
import { StandingOrders } from "./StandingOrders";

export default {
  Menu: ({ view }) => isPlaying(view) && view.settings.slow && <Entry sheet="orders" icon="ui-edit" />,
  sheets: {
    orders: {
      body: (view) => view.preferences && <StandingOrders orders={view.preferences.orders} view={view} />,
    },
  },
} satisfies Feature;
