import { useState } from "preact/hooks";
import { Icon } from "../../art";
import { paths } from "../../platform/browser/router";
import { code, isFullHost, type Schemas, send } from "../../platform/net";
import { language, listOf, t } from "../../platform/words";
import { Button, classes, IconButton } from "../../ui";
import { wordVote } from "../votes/vote";
import { Counting, isVoid } from "./Counting";

const FIRST_GAMES = 5;

export function PastGames({ standings }: { standings: Schemas["Standings"] }) {
  const { games } = standings;
  const [most, setMost] = useState(FIRST_GAMES);
  return (
    <>
      <ol>
        {games
          .slice(-most)
          .reverse()
          .map((game) => (
            <PastGame key={game.number} game={game} standings={standings} />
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

function PastGame({ game, standings }: { game: Schemas["GameResult"]; standings: Schemas["Standings"] }) {
  const { number, ended_at, by_vote, stopped_by, players } = game;
  const noWinner = isVoid(game);
  const isStruck = standings.struck.includes(number);
  const isOpen = number > (standings.seasons.at(-1)?.last_game ?? 0);
  const counts = !standings.uncounted.some((each) => each.game === number);
  const ending = game.set_aside ? "setAside" : noWinner ? "tooEarly" : "byVote";
  const winners = players.filter(({ won }) => won).map(({ name }) => name);
  const replaced = players.filter(({ stand_in }) => stand_in).map(({ name }) => name);
  const scores = [...players]
    .sort((a, b) => b.points - a.points)
    .map(({ name, points }) => `${name}:\u00a0${points}`);
  const date = new Date(ended_at).toLocaleDateString(language.value, { dateStyle: "medium" });
  const replay = t("club.games.replay", { number });
  return (
    <li data-game={number} class={classes((isStruck || !counts) && "uncounted")}>
      <div>
        <a href={paths.result(code.value, number)}>
          {noWinner
            ? t("club.games.void", { number })
            : t("club.games.game", { number, names: listOf(winners) })}
        </a>
        <small class="soft">{[date, ...(noWinner ? [] : scores)].join(" · ")}</small>
        {!!stopped_by?.absent.length && <small class="soft">{wordVote(stopped_by, players)}</small>}
        {(by_vote || noWinner) && <span class="badge">{t(`club.games.${ending}`)}</span>}
        {isStruck && <span class="badge gold">{t("club.games.struck")}</span>}
        {replaced.length > 0 && (
          <span class="badge">{t("club.games.byBot", { names: listOf(replaced) })}</span>
        )}
        <Counting game={game} standings={standings} />
      </div>
      <a class="btn bare square" href={paths.replay(code.value, number)} aria-label={replay} title={replay}>
        <Icon name="ui-play" size={20} />
      </a>
      {isFullHost.value && isOpen && (counts || isStruck) && (
        <IconButton
          icon={isStruck ? "ui-undo" : "ui-block"}
          label={t(isStruck ? "club.games.putBack" : "club.games.strike", { number })}
          onClick={() => send({ type: "strike", game: number, struck: !isStruck })}
        />
      )}
    </li>
  );
}
