import { Icon } from "../../art";
import { replyOf, upcoming } from "../../features/evenings/replies";
import { PageMessages } from "../../features/table/PageMessages";
import { hasRoom, nameOf, namesOf, seated } from "../../features/table/people";
import { mayStart, presence, send, type TableView } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import { isFifth } from "./FifthPlayer";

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
  const { regulars } = view.club;
  const deputy = regulars.find((id) => !away.includes(id));
  if (deputy !== undefined && !view.settings.slow) {
    const context = deputy === view.me.player ? "me" : undefined;
    return t("lobby.deputy", { host: nameOf(view, starter), name: nameOf(view, deputy), context });
  }
  // Any regular will do, and a whole club's names would push the seats out of sight.
  const names = namesOf(view, deputy === undefined ? regulars.slice(0, 2) : [starter]);
  return t("lobby.starterAway", { names: listOf(names, "disjunction") });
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
  // The evening's own button takes the seat, unless it is pressed already.
  const evening = upcoming(view);
  if (sitsOut(view) && hasRoom(view) && (!evening || replyOf(evening, view.me.player) === "yes")) {
    return (
      <Button kind="primary" onClick={() => send({ type: "set_playing", playing: true })}>
        {t("club.imIn")}
      </Button>
    );
  }
  return (
    <p class="night" role="status">
      {sitsOut(view) ? t(isFifth(view) ? "lobby.fifth.asked" : "lobby.noSeat") : wordWait(view)}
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
