import { COLOURS, type Colour } from "../../art";
import { DiceCheck } from "../../features/fairness/DiceCheck";
import { type Film, fetchFilm, importedFilm } from "../../features/replays/film";
import { ImportRecord } from "../../features/replays/ImportRecord";
import { KeptSeat } from "../../features/replays/KeptSeat";
import { inviteLink } from "../../features/table/links";
import { paths } from "../../platform/browser/router";
import { answerTo, api, useAnswer, wordRefusal } from "../../platform/net";
import { tokenFor } from "../../platform/net/tokens";
import { t } from "../../platform/words";
import { UnreachablePage } from "../../ui/lazyScreen";
import { MessagePage } from "../../ui/Page";
import { Replay } from "./Replay";

const NO_SUCH_REPLAY = ["unknown_table", "unknown_game", "not_finished", "malformed"];

/** A record has no colours, so a seat takes the one that it had at its table, or else the next in the box. */
function seatsOf(film: Film, known: readonly { colour: Colour }[] = []) {
  return film.players.map((name, seat) => ({
    name,
    colour: known[seat]?.colour ?? (COLOURS[seat] as Colour),
  }));
}

/** One of a table's finished games. */
export function ReplayScreen({ code, game }: { code: string; game: number }) {
  const film = useAnswer(() => fetchFilm(code, game), [code, game]);
  const standings = useAnswer(
    () => answerTo(api.GET("/api/tables/{code}/standings", { params: { path: { code } } })),
    [code],
  );
  if (film?.refusal === "unreachable") return <UnreachablePage />;
  if (film?.refusal !== undefined) {
    const title = t(NO_SUCH_REPLAY.includes(film.refusal) ? "replay.none" : "replay.notNow");
    return <MessagePage title={title} text={wordRefusal(film.refusal)} />;
  }
  if (!film || !standings) return <Loading />;
  const result = standings.data?.games.find(({ number }) => number === game);
  return (
    <>
      {tokenFor(code) && <KeptSeat code={code} />}
      <Replay
        film={film.data}
        seats={seatsOf(film.data, result?.players)}
        title={t("replay.game", { game })}
        back={paths.table(code)}
        link={`${inviteLink(code)}/games/${game}`}
        seal={!result?.practice && <DiceCheck code={code} game={game} compact />}
      />
    </>
  );
}

function Loading() {
  return (
    <main class="replay-loading">
      <h1>{t("replay.loading")}</h1>
    </main>
  );
}

/** The file that was opened on the home page. After a reload, it must be opened again. */
export function ImportedReplayScreen() {
  const film = importedFilm.value;
  if (film) return <Replay film={film} seats={seatsOf(film)} title={t("replay.title")} back={paths.home} />;
  return (
    <MessagePage title={t("replay.title")} text={t("replay.import.ask")}>
      <ImportRecord />
    </MessagePage>
  );
}
