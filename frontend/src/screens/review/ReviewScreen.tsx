import { useEffect, useMemo, useState } from "preact/hooks";
import { Icon } from "../../art";
import { fetchCoachingWords } from "../../features/coaching/chance";
import { modulesOf } from "../../features/game/inPlay";
import { WithModules } from "../../features/game/WithModules";
import { type Film, fetchFilm } from "../../features/replays/film";
import { KeptSeat } from "../../features/replays/KeptSeat";
import { scenesOf } from "../../features/replays/scenes";
import { isVoid } from "../../features/standings/Counting";
import { paths } from "../../platform/browser/router";
import { answerTo, api, type Schemas, useAnswer, view, wordRefusal } from "../../platform/net";
import type { Answer } from "../../platform/net/api";
import { loadServerInfo } from "../../platform/net/serverInfo";
import { tokenFor } from "../../platform/net/tokens";
import { addWords, t } from "../../platform/words";
import { Masthead, MessagePage, useTitle } from "../../ui/Page";
import { ChancesChart } from "./ChancesChart";
import { Decisions } from "./Decisions";
import { PASSING_REFUSALS, type Review, useReview } from "./review";
import { Swings } from "./Swings";
import { wordOpening } from "./wording";
import "../../features/replays/replay.css";
import "../../features/results/result.css";
import "./review.css";

interface Game {
  code: string;
  game: number;
}

export async function withItsWords() {
  const words = addWords("review", async (language) => [(await import(`./later.${language}.json`)).default]);
  await Promise.all([words, fetchCoachingWords()]);
  return ReviewScreen;
}

/** The games of somebody who was merged into me are mine. */
function isMe(player: number): boolean {
  const alias = view.value?.club.aliases.find((each) => each.player === player);
  return alias ? isMe(alias.into) : player === view.value?.me.player;
}

function ReviewScreen({ code, game }: Game) {
  const film = useAnswer(() => fetchFilm(code, game), [code, game]);
  const standings = useAnswer(
    () => answerTo(api.GET("/api/tables/{code}/standings", { params: { path: { code } } })),
    [code],
  );
  const result = standings?.data?.games.find(({ number }) => number === game);
  const players = result?.players;
  const [picked, pick] = useState<number>();
  const own = players?.findIndex(({ id }) => isMe(id)) ?? -1;
  const answer = useReview(code, game, picked ?? (own < 0 ? undefined : own));
  const title = t("review.title", { game });
  useTitle(title);
  useEffect(() => void loadServerInfo(), []);
  const refusal = [answer, film, standings]
    .map((each) => each?.refusal)
    .find((why) => why && !PASSING_REFUSALS.includes(why));
  if (refusal) return <MessagePage title={title} text={wordRefusal(refusal)} />;
  const found = answer?.data?.review ?? answer?.data?.so_far;
  // A stored review may name a winner of a game that has none.
  const review = found && result && isVoid(result) ? { ...found, victory: null } : found;
  const seat = picked ?? Math.max(own, 0);
  return (
    <div class="page">
      {tokenFor(code) && <KeptSeat code={code} />}
      <Masthead>
        <a class="btn ghost small" href={paths.table(code)}>
          <Icon name="ui-back" size={20} />
          {t("replay.toTable")}
        </a>
      </Masthead>
      <main class="review">
        <header>
          <h1>{title}</h1>
          <p>{t("review.estimates")}</p>
        </header>
        {review && film?.data && players ? (
          <WithModules names={modulesOf(film.data.start)}>
            <Findings
              {...{ code, game, review, players, seat, pick }}
              film={film.data}
              isOwn={seat === own}
              isPending={!!answer?.data?.pending?.includes(seat)}
            />
          </WithModules>
        ) : (
          <Waiting answer={answer} />
        )}
      </main>
    </div>
  );
}

function Waiting({ answer }: { answer: Answer<Schemas["ReviewProgress"]> | null }) {
  const ahead = answer?.data?.ahead ?? 0;
  const text = answer?.refusal
    ? t("review.busy")
    : ahead > 0
      ? t("review.ahead", { count: ahead })
      : t("review.working");
  return (
    <section class="panel review-waiting" data-testid="review-waiting">
      <p role="status">{text}</p>
      <progress aria-label={text} />
      <p class="soft">{t("review.mayLeave")}</p>
    </section>
  );
}

interface FindingsProps extends Game {
  review: Review;
  film: Film;
  players: readonly Schemas["Finisher"][];
  seat: number;
  pick: (seat: number) => void;
  isOwn: boolean;
  /** The seat's decisions are still to come. */
  isPending: boolean;
}

function Findings({ review, film, players, seat, pick, isOwn, isPending, ...game }: FindingsProps) {
  const scenes = useMemo(() => scenesOf(film), [film]);
  const report = review.seats[seat];
  return (
    <>
      <section class="panel result-panel review-opening" data-testid="opening">
        <div class="panel-head">
          <h2>{t(isOwn ? "review.yours" : "review.theirs")}</h2>
          <select
            class="field"
            aria-label={t("review.whose")}
            value={seat}
            onChange={(event) => pick(Number(event.currentTarget.value))}
          >
            {players.map(({ name }, each) => (
              <option key={each} value={each}>
                {name}
              </option>
            ))}
          </select>
        </div>
        {wordOpening(review, seat, players, isPending).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </section>
      <section class="panel result-panel review-decisions">
        <h2>{t("review.decisions")}</h2>
        {isPending && (
          <div class="review-pending" data-testid="review-pending">
            <p role="status">{t("review.pending")}</p>
            <progress aria-label={t("review.pending")} />
          </div>
        )}
        {report && !isPending && (
          <Decisions key={seat} {...game} seat={seat} report={report} scenes={scenes} seats={players} />
        )}
      </section>
      <section class="panel result-panel" data-testid="chances">
        <h2>{t("review.chances.title")}</h2>
        <ChancesChart review={review} seats={players} chosen={seat} />
      </section>
      <section class="panel result-panel" data-testid="swings">
        <h2>{t("review.swings")}</h2>
        <Swings {...game} review={review} seats={players} />
      </section>
    </>
  );
}
