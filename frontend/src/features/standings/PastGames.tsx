import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { paths } from "../../platform/browser/router";
import { code, isOwner, type Schemas, send } from "../../platform/net";
import { language, listOf, t } from "../../platform/words";
import { Button, classes, IconButton } from "../../ui";
import { wordVote } from "../votes/vote";

const FIRST_GAMES = 5;

export function PastGames({ standings: { games, struck, seasons } }: { standings: Schemas["Standings"] }) {
  const [most, setMost] = useState(FIRST_GAMES);
  const lastClosed = seasons.at(-1)?.last_game ?? 0;
  return (
    <>
      <ol>
        {games
          .slice(-most)
          .reverse()
          .map((game) => (
            <PastGame
              key={game.number}
              game={game}
              isStruck={struck.includes(game.number)}
              isOpen={game.number > lastClosed}
            />
          ))}
      </ol>
      {games.length > most && (
        <Button kind="bare" small onClick={() => setMost(games.length)}>
          {t("club.games.all")}
        </Button>
      )}
    </>
  );
}

function PastGame({
  game,
  isStruck,
  isOpen,
}: {
  game: Schemas["GameResult"];
  isStruck: boolean;
  isOpen: boolean;
}) {
  const { number, ended_at, by_vote, stopped_by, players } = game;
  const isVoid = stopped_by?.too_early;
  const winners = players.filter(({ won }) => won).map(({ name }) => name);
  const replaced = players.filter(({ stand_in }) => stand_in).map(({ name }) => name);
  const scores = [...players]
    .sort((a, b) => b.points - a.points)
    .map(({ name, points }) => `${name}\u00a0${points}`);
  const date = new Date(ended_at).toLocaleDateString(language.value, { dateStyle: "medium" });
  const replay = t("club.games.replay", { number });
  return (
    <li data-game={number} class={classes((isStruck || isVoid) && "uncounted")}>
      <div>
        <a href={paths.result(code.value, number)}>
          {isVoid
            ? t("club.games.void", { number })
            : t("club.games.game", { number, names: listOf(winners) })}
        </a>
        <small class="soft">{[date, ...(isVoid ? [] : scores)].join(" · ")}</small>
        {!!stopped_by?.absent.length && <small class="soft">{wordVote(stopped_by, players)}</small>}
        {by_vote && <span class="badge">{t(isVoid ? "club.games.tooEarly" : "club.games.byVote")}</span>}
        {isStruck && <span class="badge gold">{t("club.games.struck")}</span>}
        {replaced.length > 0 && (
          <span class="badge">{t("club.games.byBot", { names: listOf(replaced) })}</span>
        )}
      </div>
      <a class="btn bare square" href={paths.replay(code.value, number)} aria-label={replay} title={replay}>
        <Icon name="ui-play" size={20} />
      </a>
      {isOwner.value && isOpen && !isVoid && (
        <IconButton
          icon={isStruck ? "ui-undo" : "ui-block"}
          label={t(isStruck ? "club.games.putBack" : "club.games.strike", { number })}
          onClick={() => send({ type: "strike", game: number, struck: !isStruck })}
        />
      )}
    </li>
  );
}
