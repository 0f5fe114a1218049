import type { ComponentChildren } from "preact";
import { Icon } from "../../art";
import { DiceCheck } from "../../features/fairness/DiceCheck";
import { modules } from "../../features/game/modules";
import { type Finisher, finishers, type Story } from "../../features/game/story";
import { DiceChart } from "../../features/results/DiceChart";
import { hasHighlightWords, wordHighlights } from "../../features/results/highlights";
import { Panel } from "../../features/results/parts";
import { Counting, isVoid } from "../../features/standings/Counting";
import { wordVote } from "../../features/votes/vote";
import { paths } from "../../platform/browser/router";
import { type Schemas, type Seat, wordRefusal } from "../../platform/net";
import type { Answer } from "../../platform/net/api";
import { listOf, t } from "../../platform/words";
import { classes } from "../../ui";
import { IslandPicture, Swell } from "../../ui/IslandPicture";
import { Losses, Luck, Trades } from "./Cards";
import { Highlights } from "./Highlights";
import { PointsChart } from "./PointsChart";
import { ScoreTable } from "./ScoreTable";
import { SharePicture } from "./SharePicture";
import "../../features/results/result.css";

const SHORT_NAME = 4;

interface ResultPageProps {
  code: string;
  game: number;
  /** The table's name, if it has one. */
  table: string | null;
  seats: readonly Pick<Seat, "id" | "name" | "colour">[];
  winners: readonly number[];
  rounds: number;
  stoppedBy?: Schemas["VoteOutcome"] | null;
  practice?: Schemas["GameResult"]["practice"];
  /** They say whether and how the game counts. */
  standings?: Schemas["Standings"];
  answer: Answer<Story> | null;
  tools: ComponentChildren;
  /** What was said as it ended. */
  lastWord?: ComponentChildren;
  actions: ComponentChildren;
  /** Further panels. */
  children?: ComponentChildren;
}

/** A finished game, whether it has just ended or is looked up later. */
export function ResultPage({ code, game, seats, stoppedBy, standings, answer, ...page }: ResultPageProps) {
  const told = hasHighlightWords.value ? answer?.data : undefined;
  // The record has the names that the game began with.
  const story = told && { ...told, players: told.players.map((name, seat) => seats[seat]?.name ?? name) };
  const result = standings?.games.find(({ number }) => number === game);
  const noWinner = isVoid({ ...result, stopped_by: stoppedBy });
  const players = (story ? finishers(story, seats) : []).map((each) => ({
    ...each,
    won: each.won && !noWinner,
  }));
  const winners = noWinner ? [] : page.winners.flatMap((seat) => seats[seat] ?? []);
  const names = listOf(winners.map(({ name }) => name));
  const headline = noWinner
    ? t(result?.set_aside ? "result.setAside" : "result.void")
    : t(winners.length > 1 ? "result.share" : "result.wins", { names });
  const rounds = t("result.rounds", { count: story?.rounds ?? page.rounds });
  const waiting = answer?.refusal ? wordRefusal(answer.refusal) : t("common.loading");
  const colour = winners[0]?.colour;
  const highlights = story && !noWinner ? wordHighlights(story) : [];
  const caption = [page.table, t("result.game", { game }), rounds].filter(Boolean).join(" · ");
  return (
    <main class="page waters result" data-testid="result">
      <div class="result-tools">
        {story && colour && (
          <SharePicture game={game} card={{ caption, headline, colour, players, highlights }} />
        )}
        {page.tools}
      </div>
      <div class="result-hero">
        <IslandPicture colour={colour} />
        <div>
          <p class="caption">
            {t("result.over")} · {rounds}
          </p>
          <h1 class={classes((noWinner || names.length > SHORT_NAME) && "long")}>{headline}</h1>
          <div class="result-summary">
            <p>
              {noWinner
                ? t(`result.summary.${result?.set_aside ? "setAside" : "tooEarly"}`)
                : story
                  ? summary(story, players)
                  : waiting}
              {stoppedBy && ` ${wordVote(stoppedBy, seats)}`}
            </p>
            {page.lastWord}
            {standings?.struck.includes(game) && <p class="club-counting">{t("club.counting.struck")}</p>}
            {standings && result && <Counting game={result} standings={standings} />}
            <a class="btn ghost small" href={paths.review(code, game)} data-testid="review">
              <Icon name="ui-chart" size={20} />
              {t("result.review")}
            </a>
            {page.practice ? (
              <p>{t(`result.practice.${page.practice}`)}</p>
            ) : (
              <DiceCheck code={code} game={game} />
            )}
          </div>
        </div>
      </div>
      {page.actions}
      <div class="near-water">
        <Swell />
        {story && (
          <div class="result-panels">
            <Highlights highlights={highlights} />
            <Panel name="score" note={t("result.score.note")}>
              <ScoreTable players={players} />
            </Panel>
            <Panel name="points" note={t("result.points.note")}>
              <PointsChart players={players} target={story.target} />
            </Panel>
            <Panel name="dice">
              <DiceChart rolls={story.rolls} />
            </Panel>
            {modules.value.map((module) => module.resultPanel?.(story, players))}
            <Luck players={players} />
            <Losses players={players} />
            <Trades players={players} trades={story.trades} />
            {page.children}
          </div>
        )}
      </div>
    </main>
  );
}

/** One sentence on how it was won. */
function summary(story: Story, [first, ...others]: Finisher[]): string {
  const [second] = others;
  if (story.by_last_round) return t("result.summary.byLastRound");
  if (story.by_vote || !first || !second) return t("result.summary.byVote");
  const lead = first.score.total - second.score.total;
  const points = t("common.points", { count: first.score.total });
  const level = others.filter(({ score }) => score.total === second.score.total).map(({ name }) => name);
  const margin =
    lead > 0
      ? t("result.summary.ahead", { points, count: lead, name: listOf(level) })
      : t("result.summary.inTime", { points, name: second.name });
  const hidden = first.score.victory_cards;
  return hidden > 0 ? `${margin} ${t("result.summary.hidden", { count: hidden })}` : margin;
}
