import { paths } from "../app/router";
import { Icon } from "../art";
import { DiceCheck } from "../fairness/DiceCheck";
import { listOf, t } from "../i18n";
import { answerTo, api, code, type GameView, isHost, presence, send, useAnswer, wordRefusal } from "../net";
import { ChatButton } from "../table/ChatButton";
import { MenuButton } from "../table/MenuButton";
import { PageMessages } from "../table/notices/PageMessages";
import { nameOf, seated } from "../table/people";
import { RemoveButton } from "../table/RemoveButton";
import { SeatLine } from "../table/SeatLine";
import { Button, classes } from "../ui";
import { IslandPicture, Swell } from "../ui/IslandPicture";
import { Losses, Luck, Trades } from "./Cards";
import { DiceChart } from "./DiceChart";
import { PointsChart } from "./PointsChart";
import { Panel } from "./parts";
import { ScoreTable } from "./ScoreTable";
import { exportRecord, Standings } from "./Standings";
import { type Finisher, finishers, type Story } from "./story";
import { wordVote } from "./vote";
import "./result.css";

const SHORT_NAME = 4;

export function Result({ view, onShowBoard }: { view: GameView; onShowBoard: () => void }) {
  const params = { path: { code: code.value, n: view.game } };
  const answer = useAnswer(
    () => answerTo(api.GET("/api/tables/{code}/games/{n}/story", { params })),
    [view.game],
  );
  const story = answer?.data;
  const players = story ? finishers(story, view.seats) : [];
  const winners = view.winners.flatMap((seat) => view.seats[seat] ?? []);
  const names = listOf(winners.map(({ name }) => name));
  const waiting = answer?.refusal ? wordRefusal(answer.refusal) : t("common.loading");
  return (
    <main class="page waters result" data-testid="result">
      <div class="result-tools">
        <Button kind="ghost" icon="ui-eye" small onClick={onShowBoard}>
          {t("result.showBoard")}
        </Button>
        <ChatButton />
        <MenuButton />
      </div>
      <div class="result-hero">
        <IslandPicture colour={winners[0]?.colour ?? "ivory"} />
        <div>
          <p class="caption">
            {t("result.over")} · {t("result.rounds", { count: story?.rounds ?? view.turn.round })}
          </p>
          <h1 class={classes(names.length > SHORT_NAME && "long")}>
            {t(winners.length > 1 ? "result.share" : "result.wins", { names })}
          </h1>
          <div class="result-summary">
            <p>
              {story ? summary(story, players) : waiting}
              {view.stopped_by && ` ${wordVote(view.stopped_by, view.seats)}`}
            </p>
            <DiceCheck code={code.value} game={view.game} />
          </div>
        </div>
      </div>
      <Actions view={view} />
      <div class="near-water">
        <Swell />
        {story && (
          <div class="result-panels">
            <Panel name="score" note={t("result.score.note")}>
              <ScoreTable players={players} />
            </Panel>
            <Panel name="points" note={t("result.points.note")}>
              <PointsChart players={players} target={view.rules.target} />
            </Panel>
            <Panel name="dice">
              <DiceChart rolls={story.rolls} />
            </Panel>
            <Luck players={players} />
            <Losses players={players} />
            <Trades players={players} trades={story.trades} />
            <Panel name="standings">
              <Standings view={view} />
            </Panel>
            <NextGame view={view} />
          </div>
        )}
      </div>
    </main>
  );
}

/** One sentence on how it was won. */
function summary(story: Story, [first, second]: Finisher[]): string {
  if (story.by_vote || !first || !second) return t("result.summary.byVote");
  const lead = first.score.total - second.score.total;
  const points = t("common.points", { count: first.score.total });
  const margin =
    lead > 0
      ? t("result.summary.ahead", { points, count: lead, name: second.name })
      : t("result.summary.inTime", { points, name: second.name });
  const hidden = first.score.victory_cards;
  return hidden > 0 ? `${margin} ${t("result.summary.hidden", { count: hidden })}` : margin;
}

function Actions({ view }: { view: GameView }) {
  const host = nameOf(view, presence.value.host);
  const enough = seated(view).length >= view.setup.min_seats;
  const rematch = (map: "same" | "new") => () =>
    send(enough ? { type: "rematch", map } : { type: "open_lobby" });
  return (
    <div class="result-actions">
      <PageMessages place="bar" />
      <div class="result-buttons">
        <a class="btn ghost" href={paths.replay(code.value, view.game)} data-testid="replay">
          <Icon name="ui-play" size={20} />
          {t("result.replay")}
        </a>
        {isHost.value ? (
          <>
            <Button kind="ghost" data-testid="same-map" onClick={rematch("same")}>
              {t("result.sameMap")}
            </Button>
            <Button kind="primary" icon="ui-again" data-testid="rematch" onClick={rematch("new")}>
              {t("result.rematch")}
            </Button>
          </>
        ) : (
          host && <p>{t("result.hostStarts", { name: host })}</p>
        )}
      </div>
    </div>
  );
}

function NextGame({ view }: { view: GameView }) {
  return (
    <Panel name="next">
      {seated(view).map((seat) => (
        <SeatLine key={seat.id} view={view} seat={seat}>
          <RemoveButton view={view} seat={seat} />
        </SeatLine>
      ))}
      <div class="result-next">
        {isHost.value && (
          <Button icon="ui-edit" small data-testid="open-lobby" onClick={() => send({ type: "open_lobby" })}>
            {t("result.next.lobby")}
          </Button>
        )}
        <Button icon="ui-download" small data-testid="export" onClick={() => exportRecord(view.game)}>
          {t("result.next.export")}
        </Button>
      </div>
    </Panel>
  );
}
