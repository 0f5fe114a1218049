import { type Seat, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, Switch } from "../../ui";
import { isSilenced, silence } from "../log/silence";
import { holdsUp, isPerson, isPlaying } from "../table/people";

export function Silence({ name }: { name: string }) {
  return (
    <Switch
      label={t("sheets.players.silence", { name })}
      checked={isSilenced(name)}
      onChange={(hidden) => silence(name, hidden)}
    />
  );
}

export function StandIn({ view, seat }: { view: TableView; seat: Seat }) {
  const mine = seat.id === view.me.player;
  if (!isPlaying(view) || !isPerson(seat) || !view.seats.includes(seat)) return null;
  if (seat.stand_in ? !mine : !(mine || holdsUp(view, seat))) return null;
  return (
    <Button
      small
      class="club-playing"
      onClick={() => send(seat.stand_in ? { type: "take_back" } : { type: "stand_in", player: seat.id })}
    >
      {t(seat.stand_in ? "table.standIn.takeBack" : "table.standIn.hand")}
    </Button>
  );
}
