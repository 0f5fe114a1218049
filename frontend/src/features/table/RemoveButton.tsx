import { isOwner, mayStart, type Seat, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { IconButton } from "../../ui";
import { agreesAtTable } from "./partings";
import { isPerson, members } from "./people";

/** Frees a seat between games. Whoever acts for the host removes only bots. */
export function RemoveButton({ view, seat }: { view: TableView; seat: Seat }) {
  const protectedSeat = seat.left || seat.id === view.host || seat.id === view.me.player;
  const may = isPerson(seat) ? isOwner : mayStart;
  if (!may.value || view.status === "playing" || protectedSeat) return null;
  async function remove() {
    const isStillThere = (now: TableView) => may.value && members(now).some(({ id }) => id === seat.id);
    if (!isPerson(seat) || (await agreesAtTable("remove", view, { name: seat.name }, isStillThere)))
      send({ type: "remove", player: seat.id });
  }
  return (
    <IconButton icon="ui-close" label={t("sheets.players.remove", { name: seat.name })} onClick={remove} />
  );
}
