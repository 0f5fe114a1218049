import { isHost, type Seat, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { hasRoom, isPerson } from "../table/people";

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
      disabled={playing && !hasRoom(view)}
      onClick={() => send({ type: "set_playing", playing, player: seat.id })}
    >
      {t(playing ? (isMine ? "club.imIn" : "club.isIn") : "club.notTonight")}
    </Button>
  );
}
