import { Icon } from "../../art";
import { PageMessages } from "../../features/table/PageMessages";
import { hasRoom, nameOf, seated } from "../../features/table/people";
import { mayStart, presence, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";

/** After a game the island is dealt anew, unless it was laid by hand. */
function start({ status, setup }: TableView): void {
  send(status === "finished" && !setup.laid ? { type: "rematch", map: "new" } : { type: "start" });
}

const sitsOut = ({ club, me }: TableView) => club.bench.some(({ id }) => id === me.player);

/** The home's one gold button. */
function Main({ view }: { view: TableView }) {
  const missing = view.setup.min_seats - seated(view).length;
  const host = nameOf(view, presence.value.host ?? view.host);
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
  const awaited = host ? t("lobby.waitingFor", { name: host }) : t("lobby.noHost");
  return (
    <p class="night" role="status">
      {sitsOut(view) ? t("lobby.noSeat") : awaited}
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
      <Main view={view} />
    </div>
  );
}
