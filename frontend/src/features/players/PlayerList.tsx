import { presence, type Seat, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, IconButton } from "../../ui";
import { isSilenced, silence } from "../log/silence";
import { holdsUp, isPerson } from "../table/people";
import { RemoveButton } from "../table/RemoveButton";
import { SeatLine } from "../table/SeatLine";
import "./players.css";

function Silence({ name }: { name: string }) {
  const hidden = isSilenced(name);
  return (
    <IconButton
      kind={hidden ? "danger" : "bare"}
      icon="ui-block"
      label={t("sheets.players.silence", { name })}
      aria-pressed={hidden}
      onClick={() => silence(name, !hidden)}
    />
  );
}

function StandIn({ view, seat }: { view: TableView; seat: Seat }) {
  const mine = seat.id === view.me.player;
  if (seat.stand_in ? !mine : !(mine || holdsUp(view, seat))) return null;
  return (
    <Button
      small
      class="menu-seat-action"
      onClick={() => send(seat.stand_in ? { type: "take_back" } : { type: "stand_in", player: seat.id })}
    >
      {t(seat.stand_in ? "table.standIn.takeBack" : "table.standIn.hand")}
    </Button>
  );
}

export function PlayerList({ view }: { view: TableView }) {
  const { player } = view.me;
  const { spectators } = presence.value;
  return (
    <>
      {view.seats.map((seat) => (
        <SeatLine key={seat.id} view={view} seat={seat}>
          {view.status === "playing" && view.me.seat !== null && isPerson(seat) && (
            <StandIn view={view} seat={seat} />
          )}
          {isPerson(seat) && seat.id !== player && <Silence name={seat.name} />}
          <RemoveButton view={view} seat={seat} />
        </SeatLine>
      ))}
      {view.club.bench.length > 0 && <h3 class="caption">{t("sheets.players.bench")}</h3>}
      {view.club.bench.map((seat) => (
        <SeatLine key={seat.id} view={view} seat={seat}>
          {seat.id !== player && <Silence name={seat.name} />}
        </SeatLine>
      ))}
      {spectators > 0 && <p class="soft">{t("sheets.players.spectators", { count: spectators })}</p>}
    </>
  );
}
