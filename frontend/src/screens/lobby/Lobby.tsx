import { useEffect } from "preact/hooks";
import { Board } from "../../board";
import { EveningCard } from "../../features/evenings/EveningCard";
import { upcoming } from "../../features/evenings/replies";
import { reshuffle } from "../../features/laying/losing";
import { MapLaying } from "../../features/laying/MapLaying";
import { useStandings } from "../../features/standings/useStandings";
import { passOverResult } from "../../features/table/between";
import { startsAtOnce } from "../../features/table/eager";
import { type AtTable, registerFeatures } from "../../features/table/features";
import { MenuButton } from "../../features/table/MenuButton";
import { isVisitor, members, tableTitle } from "../../features/table/people";
import { ChatButton } from "../../features/talk/ChatButton";
import { layout } from "../../platform/browser/viewport";
import { code, connection, isHost, type LobbyView, type Schemas, send } from "../../platform/net";
import { loadServerInfo } from "../../platform/net/serverInfo";
import { t } from "../../platform/words";
import { wordDate } from "../../platform/words/times";
import { Button, classes } from "../../ui";
import { InviteCard } from "./InviteCard";
import { Islet } from "./Islet";
import { Leaders, peopleIn } from "./Leaders";
import { Length, NextGame } from "./NextGame";
import { Start } from "./Start";
import sheets from "./sheets";
import "./lobby.css";

registerFeatures(sheets);

const SHORT_NAME = 16;
const YEAR_MS = 365 * 24 * 3600_000;

/** The table's home, between games. */
export function Lobby({ view }: AtTable) {
  const online = connection.value === "online";
  // Again after each outage, which may have cost the first answer.
  useEffect(() => void (online && loadServerInfo()), [online]);
  useEffect(() => void (isVisitor(view) && passOverResult(view)), []);
  useEffect(() => {
    if (!online || startsAtOnce.peek() !== code.peek()) return;
    startsAtOnce.value = null;
    send({ type: "start" });
  }, [online]);
  return (
    <main class="page lobby" data-testid="lobby">
      {view.status === "lobby" && view.club.played === 0 ? <NewTable view={view} /> : <Club view={view} />}
      <div class="lobby-tools">
        <ChatButton />
        <MenuButton />
      </div>
    </main>
  );
}

function Name({ view }: AtTable) {
  const name = tableTitle(view);
  return <h1 class={classes(name.length > SHORT_NAME && "long")}>{name}</h1>;
}

function NewTable({ view }: { view: LobbyView }) {
  return (
    <>
      <header class="lobby-title">
        <Name view={view} />
        <p>
          {t("lobby.firstGame")}
          <Length view={view} />
        </p>
      </header>
      {layout.value === "laptop" ? (
        <div class="lobby-map">
          <MapLaying view={view} />
        </div>
      ) : (
        <Island view={view} />
      )}
      <div class="lobby-cards">
        {upcoming(view) ? <EveningCard view={view} /> : <InviteCard view={view} />}
        <NextGame view={view} />
        <Start view={view} />
      </div>
    </>
  );
}

function Club({ view }: AtTable) {
  const season = useStandings(view, view.club.season)?.data;
  const [first] = peopleIn(season);
  const leader = first?.won ? first : undefined;
  const others = members(view).filter(({ id }) => id !== leader?.id);
  return (
    <>
      <header class="lobby-title">
        <Name view={view} />
        <p>{wordHistory(view.club.played, season)}</p>
      </header>
      {view.status === "lobby" && layout.value === "laptop" ? (
        <Island view={view} />
      ) : (
        <div class="lobby-scene">
          <Islet houses={others.map(({ colour }) => colour)} city={leader?.colour} />
        </div>
      )}
      <div class="lobby-cards">
        <EveningCard view={view} />
        <NextGame view={view} />
        <Leaders view={view} standings={season} />
        <Start view={view} />
      </div>
    </>
  );
}

/** "12 games together, since October". Only the first season knows when it all began. */
function wordHistory(count: number, season?: Schemas["Standings"]): string {
  const first = season?.games.find(({ number }) => number === 1);
  if (!first || count === 1) return t("lobby.together", { count });
  const year = Date.now() - first.ended_at > YEAR_MS / 2 ? "numeric" : undefined;
  const month = wordDate(first.ended_at, { month: "long", year });
  return t("lobby.since", { games: t("lobby.together", { count }), month });
}

/** The next game's map. Laying it by hand is behind the rules. */
function Island({ view }: { view: LobbyView }) {
  const { board } = view;
  return (
    <div class="lobby-map">
      <Board map={board} robber={board.robber} pirate={board.pirate} still />
      {isHost.value && (
        <Button kind="ghost" icon="ui-again" small data-action="reshuffle" onClick={reshuffle}>
          {t("laying.reshuffle")}
        </Button>
      )}
    </div>
  );
}
