import { replyOf } from "../../features/evenings/replies";
import { extensionsOf, isBuiltIn, mapWith, setRules } from "../../features/rules/rules";
import { hasRoom, isAway, isGuest } from "../../features/table/people";
import {
  answerTo,
  api,
  code,
  isHost,
  presence,
  type Seat,
  type TableView,
  useAnswer,
} from "../../platform/net";
import { t } from "../../platform/words";
import { wordMinutes } from "../../platform/words/times";
import { Button } from "../../ui";

const SEATS = 5;
const TARGETS = [10, 14];

/** A table of four is full, and somebody is watching, has just joined for later, or is coming to the evening. */
export function fifthWaits(view: TableView): boolean {
  const { bench, evening } = view.club;
  const wantsSeat = (seat: Seat) => {
    const reply = evening && replyOf(evening, seat.id);
    return reply ? reply === "yes" : isGuest(view, seat.id) && !isAway(seat);
  };
  const someoneWaits = presence.value.spectators > 0 || bench.some(wantsSeat);
  return isHost.value && someoneWaits && view.setup.max_seats < SEATS && !hasRoom(view);
}

/** Either answer moves the table to the larger map. */
export function FifthPlayer({ view }: { view: TableView }) {
  const map = mapWith({ ...extensionsOf(view.rules.map), large: true });
  return (
    <div class="lobby-fifth" role="status" data-testid="larger-map">
      <p>{t("lobby.fifth.question", { context: isBuiltIn(view.rules.map) ? undefined : "otherMap" })}</p>
      {TARGETS.map((target) => (
        <Target key={target} view={view} map={map} target={target} />
      ))}
    </div>
  );
}

function Target({ view, map, target }: { view: TableView; map: string; target: number }) {
  const params = { path: { code: code.value }, query: { map, seats: SEATS, target } };
  const length = useAnswer(
    () => answerTo(api.GET("/api/tables/{code}/length", { params })),
    [map, `${view.rules.modules}`],
  )?.data;
  return (
    <Button data-target={target} onClick={() => setRules({ map, target })}>
      <b>{t("lobby.fifth.to", { target })}</b>
      {length && !view.settings.slow && (
        <small class="soft">{t("lobby.length", { time: wordMinutes(length.minutes) })}</small>
      )}
    </Button>
  );
}
