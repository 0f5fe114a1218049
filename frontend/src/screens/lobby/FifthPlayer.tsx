import { replyOf, upcoming } from "../../features/evenings/replies";
import { extensionsOf, isBuiltIn, mapWith, setRules } from "../../features/rules/rules";
import { couldGrow, isAway, isGuest, openSeats } from "../../features/table/people";
import {
  answerTo,
  api,
  code,
  isHost,
  view as liveView,
  presence,
  type Seat,
  send,
  type TableView,
  useAnswer,
} from "../../platform/net";
import { t } from "../../platform/words";
import { wordMinutes } from "../../platform/words/times";
import { Button } from "../../ui";

const SEATS = 5;
const TARGETS = [10, 14];

/** The members without a seat who have just joined for later, or are coming to the evening. */
function waiting(view: TableView): Seat[] {
  const evening = upcoming(view);
  return view.club.bench.filter((seat) => {
    const reply = evening && replyOf(evening, seat.id);
    return reply ? reply === "yes" : isGuest(view, seat.id) && !isAway(seat);
  });
}

/** Whether the host's question is about this viewer. */
export const isFifth = (view: TableView): boolean =>
  couldGrow(view) && waiting(view).some(({ id }) => id === view.me.player);

/** A table of four is full, and somebody is watching or waiting. */
export function fifthWaits(view: TableView): boolean {
  const someoneWaits = presence.value.spectators > 0 || waiting(view).length > 0;
  return isHost.value && someoneWaits && couldGrow(view);
}

async function makeRoom(map: string, target: number): Promise<void> {
  if (!(await setRules({ map, target }))) return;
  const table = liveView.peek();
  if (!table) return;
  for (const { id } of waiting(table).slice(0, openSeats(table)))
    send({ type: "set_playing", player: id, playing: true });
}

/** On a short phone it would lie under the Start button. */
const reveal = (question: HTMLElement | null) => question?.scrollIntoView({ block: "center" });

/** Either answer moves the table to the larger map, and seats whoever waits. */
export function FifthPlayer({ view }: { view: TableView }) {
  const map = mapWith({ ...extensionsOf(view.rules.map), large: true });
  const context = isBuiltIn(view.rules.map) ? waiting(view).length === 0 && "watching" : "otherMap";
  return (
    <div ref={reveal} class="lobby-fifth" role="status" data-testid="larger-map">
      <p>{t("lobby.fifth.question", { context })}</p>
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
    <Button data-target={target} onClick={() => makeRoom(map, target)}>
      <b>{t("lobby.fifth.to", { target })}</b>
      {length && !view.settings.slow && (
        <small class="soft">{t("lobby.length", { time: wordMinutes(length.minutes) })}</small>
      )}
    </Button>
  );
}
