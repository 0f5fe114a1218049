import { useEffect } from "preact/hooks";
import { Icon } from "../../art";
import { Invite } from "../../features/invite/Invite";
import { MapLaying } from "../../features/laying/MapLaying";
import { MenuButton } from "../../features/table/MenuButton";
import { PageMessages } from "../../features/table/PageMessages";
import { nameOf, openSeats, tableTitle } from "../../features/table/people";
import { ChatButton } from "../../features/talk/ChatButton";
import { connection, isHost, type LobbyView, mayStart, presence, send } from "../../platform/net";
import { loadServerInfo } from "../../platform/net/serverInfo";
import { t } from "../../platform/words";
import { Button, classes } from "../../ui";
import { LanguageChoice, Masthead } from "../../ui/Page";
import { RulesPanel } from "./RulesPanel";
import { Seats } from "./Seats";
import "./lobby.css";

const wordMinutes = (minutes: number) =>
  [minutes >= 60 && `${Math.floor(minutes / 60)}\u00a0h`, minutes % 60 && `${minutes % 60}\u00a0min`]
    .filter(Boolean)
    .join("\u00a0");

export function Lobby({ view }: { view: LobbyView }) {
  const online = connection.value === "online";
  // Again after each outage, which may have cost the first answer.
  useEffect(() => void (online && loadServerInfo()), [online]);
  const free = openSeats(view);
  return (
    <div class="page lobby" data-testid="lobby">
      <Masthead>
        <ChatButton />
        <LanguageChoice onSea />
        <MenuButton />
      </Masthead>
      <main class={classes("lobby-columns", !isHost.value && "guest")}>
        <div class="lobby-title">
          <h1>{tableTitle(view)}</h1>
          <p>
            {t("lobby.seated", { count: view.seats.length })} ·{" "}
            {free > 0 ? t("lobby.free", { count: free }) : t("lobby.full")}
            {!view.settings.slow && (
              <span data-testid="length">
                {" · "}
                {t("lobby.length", {
                  time: wordMinutes(view.length.minutes),
                  context: view.length.games ? "own" : undefined,
                })}
              </span>
            )}
          </p>
        </div>
        <div class="lobby-people">
          <section class="panel lobby-panel">
            <h2>{t("lobby.invite")}</h2>
            <Invite view={view} />
          </section>
          <Seats view={view} />
        </div>
        <div class="lobby-map">
          <MapLaying view={view} />
        </div>
        <RulesPanel view={view} />
        <Start view={view} />
      </main>
    </div>
  );
}

function Start({ view }: { view: LobbyView }) {
  const missing = view.setup.min_seats - view.seats.length;
  const host = nameOf(view, presence.value.host);
  return (
    <div class="lobby-start">
      <PageMessages place="bar" />
      {mayStart.value ? (
        <Button
          kind="primary"
          data-testid="start"
          disabled={missing > 0}
          onClick={() => send({ type: "start" })}
        >
          {missing > 0 ? t("lobby.missing", { count: missing }) : t("lobby.start")}
          {missing <= 0 && <Icon name="ui-next" />}
        </Button>
      ) : (
        <p class="night" role="status">
          {host ? t("lobby.waitingFor", { name: host }) : t("lobby.noHost")}
        </p>
      )}
    </div>
  );
}
