import { asked, type Schemas, serverNow, type TableView } from "../../platform/net";

export type Evening = Schemas["Evening"];
type Reply = Evening["replies"][number]["reply"];

/** People are late, so an evening stays in sight for this long unless its game begins. */
const LATE_MS = 12 * 3600_000;
/** A game that starts this long before an evening is that evening's. */
const EARLY_MS = 3 * 3600_000;

export const upcoming = ({ club: { evening } }: TableView): Evening | null =>
  evening && evening.at + LATE_MS > serverNow() ? evening : null;

export const isFarOff = ({ club: { evening } }: TableView): boolean =>
  evening !== null && evening.at - EARLY_MS > serverNow();

export const replyOf = ({ replies }: Evening, id: number | null): Reply | undefined =>
  replies.find(({ player }) => player === id)?.reply;

export function askedReply(view: TableView, evening: Evening) {
  const { at } = evening;
  const told = replyOf(evening, view.me.player);
  return asked(`evening.${at}`, told, (reply: Reply) => ({ type: "answer_evening", at, reply }));
}
