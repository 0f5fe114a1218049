import { Icon } from "../../art";
import { PageMessages } from "../../features/table/PageMessages";
import { hasRoom, missed, nameOf, namesOf, seated } from "../../features/table/people";
import { isHost, mayStart, presence, send, type TableView } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";

/** After a game the island is dealt anew, unless it was laid by hand. */
function start({ status, setup }: TableView): void {
  send(status === "finished" && !setup.laid ? { type: "rematch", map: "new" } : { type: "start" });
}

const sitsOut = ({ club, me }: TableView) => club.bench.some(({ id }) => id === me.player);

function wordWait(view: TableView): string {
  const { host, away } = presence.value;
  const starter = host ?? view.host;
  if (starter === null) return t("lobby.noHost");
  if (!away.includes(starter)) return t("lobby.waitingFor", { name: nameOf(view, starter) });
  return t("lobby.starterAway", { names: listOf(namesOf(view, view.club.regulars), "disjunction") });
}

function Absent({ view }: { view: TableView }) {
  const absent = missed(view);
  if (absent.length === 0) return null;
  const words = { name: absent[0]?.name, count: absent.length };
  function leaveOut() {
    for (const { id } of absent) send({ type: "set_playing", player: id, playing: false });
  }
  return (
    <div class="lobby-absent" data-testid="absent">
      <span role="status">{t("lobby.absent", words)}</span>
      {isHost.value && (
        <Button kind="ghost" small onClick={leaveOut}>
          {t("lobby.leaveOut", words)}
        </Button>
      )}
    </div>
  );
}

/** The home's one gold button. */
function Main({ view }: { view: TableView }) {
  const missing = view.setup.min_seats - seated(view).length;
  if (mayStart.value) {
    return (
      <Button kind="primary" data-testid="start" disabled={missing > 0} onClick={() => start(view)}>
        {missing > 0 ? t("lobby.missing", { count: missing }) : t("lobby.start")}
        {missing <= 0 && <Icon name="ui-next" />}
      </Button>
    );
  }
  // With an evening in sight, its own buttons take the seat.
  if (sitsOut(view) && hasRoom(view) && !view.club.evening) {
    return (
      <Button kind="primary" onClick={() => send({ type: "set_playing", playing: true })}>
        {t("club.imIn")}
      </Button>
    );
  }
  return (
    <p class="night" role="status">
      {sitsOut(view) ? t("lobby.noSeat") : wordWait(view)}
    </p>
  );
}

export function Start({ view }: { view: TableView }) {
  return (
    <div class="lobby-start">
      <PageMessages place="bar" />
      {mayStart.value && sitsOut(view) && (
        <div class="lobby-unseated" role="status">
          {t("lobby.noSeat")}
        </div>
      )}
      {mayStart.value && <Absent view={view} />}
      <Main view={view} />
    </div>
  );
}
