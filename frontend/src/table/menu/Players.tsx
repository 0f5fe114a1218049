import { isSilenced, silence } from "../../game/log/silence";
import { t } from "../../i18n";
import { presence, type Seat, send, type TableView } from "../../net";
import { Button, IconButton } from "../../ui";
import { isAway, isIdle, isPerson } from "../people";
import { RemoveButton } from "../RemoveButton";
import { SeatLine } from "../SeatLine";

function Silence({ name }: { name: string }) {
  const hidden = isSilenced(name);
  return (
    <IconButton
      kind={hidden ? "danger" : "bare"}
      icon="ui-block"
      label={t("table.players.silence", { name })}
      aria-pressed={hidden}
      onClick={() => silence(name, !hidden)}
    />
  );
}

function StandIn({ seat, mine }: { seat: Seat; mine: boolean }) {
  if (seat.stand_in ? !mine : !(mine || isAway(seat) || isIdle(seat))) return null;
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

export function Players({ view }: { view: TableView }) {
  const { player } = view.me;
  const { spectators } = presence.value;
  return (
    <>
      {view.seats.map((seat) => (
        <SeatLine key={seat.id} view={view} seat={seat}>
          {view.status === "playing" && player !== null && isPerson(seat) && (
            <StandIn seat={seat} mine={seat.id === player} />
          )}
          {isPerson(seat) && seat.id !== player && <Silence name={seat.name} />}
          <RemoveButton view={view} seat={seat} />
        </SeatLine>
      ))}
      {spectators > 0 && <p class="soft">{t("table.players.spectators", { count: spectators })}</p>}
    </>
  );
}
