import { isHost, type Seat, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { isPerson, openSeats } from "../table/people";
import { SeatLine } from "../table/SeatLine";
import "../table/table.css";
import "./members.css";

/** "I'm in" or "Not tonight", for oneself or, as the host, for anyone. */
export function PlayingButton({ view, seat }: { view: TableView; seat: Seat }) {
  const isMine = seat.id === view.me.player;
  if (!isPerson(seat) || view.status === "playing" || !(isMine || isHost.value)) return null;
  const playing = view.club.bench.includes(seat);
  return (
    <Button
      small
      kind={playing ? "sea" : "plain"}
      class="club-playing"
      data-playing={playing}
      disabled={playing && openSeats(view) === 0}
      onClick={() => send({ type: "set_playing", playing, player: seat.id })}
    >
      {t(playing ? (isMine ? "club.imIn" : "club.isIn") : "club.notTonight")}
    </Button>
  );
}

/** Whether the table has become more than one game. Until then, nobody is asked who is in. */
export const isClub = ({ game, club }: TableView): boolean =>
  game > 0 || club.bench.length > 0 || club.name !== null || club.evening !== null;

export function Bench({ view }: { view: TableView }) {
  if (view.club.bench.length === 0) return null;
  return (
    <section class="club-list" data-testid="bench">
      <h3 class="caption">{t("sheets.players.bench")}</h3>
      {view.club.bench.map((seat) => (
        <SeatLine key={seat.id} view={view} seat={seat}>
          <PlayingButton view={view} seat={seat} />
        </SeatLine>
      ))}
    </section>
  );
}
