import { paths } from "../app/router";
import { Icon } from "../art";
import { language, listOf, t } from "../i18n";
import { answerTo, api, code, type Schemas, type TableView, thisTable, useAnswer, wordRefusal } from "../net";
import { download } from "../net/download";
import { IconButton } from "../ui";
import { Figures, figure, Who } from "./parts";
import { wordVote } from "./vote";

export function exportRecord(game: number): void {
  download(code.peek(), `games/${game}/record`, `ostrov-${t("result.fileName")}-${game}.json`);
}

/** The table's players across its games, and each of those games. */
export function Standings({ view }: { view: TableView }) {
  const answer = useAnswer(
    () => answerTo(api.GET("/api/tables/{code}/standings", thisTable())),
    [view.game, view.status],
  );
  if (!answer?.data) return <p class="soft">{answer ? wordRefusal(answer.refusal) : t("common.loading")}</p>;
  const { players, games } = answer.data;
  return (
    <div class="standings" data-testid="standings">
      <Figures
        label={t("result.standings.title")}
        columns={[
          t("result.player"),
          t("result.standings.played"),
          t("result.standings.won"),
          t("result.standings.average"),
        ]}
        rows={players.map(({ name, colour, played, won, average_points }) => [
          <Who key={colour} name={name} colour={colour} />,
          played,
          won,
          figure(average_points),
        ])}
      />
      <ol>
        {[...games].reverse().map((game) => (
          <PastGame key={game.number} game={game} />
        ))}
      </ol>
    </div>
  );
}

function PastGame({
  game: { number, ended_at, by_vote, stopped_by, players },
}: {
  game: Schemas["GameResult"];
}) {
  const winners = players.filter(({ won }) => won).map(({ name }) => name);
  const replaced = players.filter(({ stand_in }) => stand_in).map(({ name }) => name);
  const scores = [...players]
    .sort((a, b) => b.points - a.points)
    .map(({ name, points }) => `${name}\u00a0${points}`);
  const replay = t("result.standings.replay", { number });
  return (
    <li data-game={number}>
      <div>
        <b>{t("result.standings.game", { number, names: listOf(winners) })}</b>
        <small class="soft">
          {[new Date(ended_at).toLocaleDateString(language.value, { dateStyle: "medium" }), ...scores].join(
            " · ",
          )}
        </small>
        {!!stopped_by?.absent.length && <small class="soft">{wordVote(stopped_by, players)}</small>}
        {by_vote && <span class="badge">{t("result.standings.byVote")}</span>}
        {replaced.length > 0 && (
          <span class="badge">{t("result.standings.byBot", { names: listOf(replaced) })}</span>
        )}
      </div>
      <a class="btn bare square" href={paths.replay(code.value, number)} aria-label={replay} title={replay}>
        <Icon name="ui-play" size={20} />
      </a>
      <IconButton
        icon="ui-download"
        label={t("result.standings.export", { number })}
        onClick={() => exportRecord(number)}
      />
    </li>
  );
}
