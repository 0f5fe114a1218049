import { isHost, type Seat, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { IconButton } from "../../ui";
import { agreesAtTable } from "./partings";
import { isPerson, members } from "./people";

/** The host's way to free a seat between games. */
export function RemoveButton({ view, seat }: { view: TableView; seat: Seat }) {
  const protectedSeat = seat.left || seat.id === view.host || seat.id === view.me.player;
  if (!isHost.value || view.status === "playing" || protectedSeat) return null;
  async function remove() {
    const isStillThere = (now: TableView) => isHost.value && members(now).some(({ id }) => id === seat.id);
    if (!isPerson(seat) || (await agreesAtTable("remove", view, { name: seat.name }, isStillThere)))
      send({ type: "remove", player: seat.id });
  }
  return (
    <IconButton icon="ui-close" label={t("sheets.players.remove", { name: seat.name })} onClick={remove} />
  );
}
