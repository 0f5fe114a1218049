import { t } from "../../platform/words";
import type { Film } from "./film";

/** Says so when a game was not played to its end. */
export function Ending({ film }: { film: Film }) {
  const end = film.frames.at(-1)?.events.find((event) => event.type === "game_ended");
  if (end?.by_last_round) return <p class="replay-ending">{t("result.summary.byLastRound")}</p>;
  if (end && !end.by_vote) return null;
  return <p class="replay-ending">{t(end ? "replay.ending.vote" : "replay.ending.unfinished")}</p>;
}
