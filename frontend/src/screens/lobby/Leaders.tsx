import { Emblem, Icon, PieceIcon } from "../../art";
import { counts } from "../../features/standings/Counting";
import { readResult } from "../../features/table/between";
import { opens } from "../../features/table/sheet";
import { navigate, paths } from "../../platform/browser/router";
import { code, type Schemas, type TableView } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { wordDate } from "../../platform/words/times";
import "./leaders.css";

type Standings = Schemas["Standings"];

const PLACES = 3;
const MOST_CUPS = 5;

export const peopleIn = (standings?: Standings) => standings?.players.filter(({ bot }) => !bot) ?? [];

/** The top of the standings, and the last game's result if it counts in them. */
export function Leaders({ view, standings }: { view: TableView; standings?: Standings }) {
  const leaders = peopleIn(standings).slice(0, PLACES);
  const last = standings?.games.find(({ number }) => number === view.game && counts(number, standings));
  const closed = standings?.seasons.at(-1);
  const showResult = () =>
    view.status === "finished" ? readResult(view) : navigate(paths.result(code.value, view.game));
  return (
    <section class="panel lobby-card lobby-leaders">
      <button type="button" class="lobby-top" data-sheet="standings" onClick={opens("standings")}>
        <span class="lobby-head">
          <b class="serif">{t("sheets.title.standings")}</b>
          <span class="lobby-link">
            {t("lobby.seeAll")}
            <Icon name="ui-right" size={18} />
          </span>
        </span>
        {leaders.map(({ id, name, colour, won, average_points }) => (
          <span key={id} class="lobby-leader">
            <span class="serif soft">
              {leaders.findIndex((each) => each.won === won && each.average_points === average_points) + 1}
            </span>
            <Emblem colour={colour} size={24} />
            <bdi class="serif" data-abridged>
              <span>{name}</span>
            </bdi>
            <span class="lobby-cups">
              {Array.from({ length: Math.min(won, MOST_CUPS) }, (_, cup) => (
                <Icon key={cup} name="dev-victory" size={21} />
              ))}
            </span>
            <span class="soft">{t("lobby.wins", { count: won })}</span>
          </span>
        ))}
        {standings && leaders.length === 0 && (
          <span class="soft">
            {closed &&
              `${t("club.standings.champion", { number: closed.number })}: ${listOf(closed.champions.map(({ name }) => name))}. `}
            {t("club.standings.empty", { context: closed && "season" })}
          </span>
        )}
      </button>
      <button type="button" class="lobby-foot" data-testid="last-result" onClick={showResult}>
        <LastResult game={last} />
        <Icon name="ui-right" class="lobby-link" size={18} />
      </button>
    </section>
  );
}

function LastResult({ game }: { game?: Schemas["GameResult"] }) {
  const winners = game?.players.filter(({ won }) => won) ?? [];
  const [winner] = winners;
  if (!game || !winner) return <span>{t("lobby.lastGame")}</span>;
  const next = Math.max(0, ...game.players.filter((each) => each !== winner).map(({ points }) => points));
  const name = winner.name;
  return (
    <>
      <PieceIcon kind="city" colour={winner.colour} size={24} />
      <span>
        <span class="soft">{wordDate(game.ended_at, { day: "numeric", month: "short" })}: </span>
        {t(winners.length > 1 ? "lobby.shared" : "lobby.won", {
          name,
          count: winners.length,
          points: winner.points,
          next,
        })}
      </span>
    </>
  );
}
