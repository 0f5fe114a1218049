import { type Asked, asked, type Schemas, type TableView } from "../../platform/net";

type Orders = Schemas["Orders"];

const NONE: Orders = { trades: [], roll: false, muted: [] };

/** The player's orders, and how to change some of them. */
export function askedOrders(view: TableView): Asked<Orders, Partial<Orders>> {
  const told = view.preferences?.orders ?? NONE;
  const [orders, ask] = asked("orders", told, (orders) => ({ type: "set_orders", orders }));
  return [orders, (changes) => ask({ ...orders, ...changes })];
}
