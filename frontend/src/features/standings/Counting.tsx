import { paths } from "../../platform/browser/router";
import { code, type Schemas, send, view } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import { showsResult } from "../table/between";
import type { AtTable } from "../table/features";
import { Notice } from "../table/Notice";

type Result = Schemas["GameResult"];

/** Such a game has neither a winner nor a score. */
export const isVoid = ({ set_aside, stopped_by }: Partial<Result>): boolean =>
  !!set_aside || !!stopped_by?.too_early;

export const counts = (game: number, { struck, uncounted }: Schemas["Standings"]): boolean =>
  !struck.includes(game) && !uncounted.some((each) => each.game === game);

/** Why a game counts for nobody, or is no win for somebody. The player whom its result waits for can accept it. */
export function Counting({ game, standings }: { game: Result; standings: Schemas["Standings"] }) {
  const { number, players } = game;
  const why = standings.uncounted.find((each) => each.game === number)?.why;
  const held = view.value?.club.unwitnessed.find((each) => each.game === number);
  const names = (chosen: (player: Result["players"][number]) => unknown) =>
    players.filter(chosen).map(({ name }) => name);
  const playedFor = names(({ played_for }) => played_for);
  if (held) {
    const awaited = listOf(
      names(({ id }) => held.awaits.includes(id)),
      held.needs < held.awaits.length ? "disjunction" : undefined,
    );
    // Whoever has their games now cannot accept for them: the host could merge a rival into a second browser.
    const isMerged = view.value?.club.aliases.some(({ player }) => held.awaits.includes(player));
    return (
      <>
        <p class="club-counting">
          {held.awaits.length < held.needs
            ? t("club.counting.newDevice")
            : t("club.counting.awaits", { names: awaited, context: isMerged && "merged" })}
        </p>
        {held.awaits.includes(view.value?.me.player ?? -1) && (
          <Button icon="ui-check" small onClick={() => send({ type: "accept_result", game: number })}>
            {t("club.counting.accept")}
          </Button>
        )}
      </>
    );
  }
  if (why === "too_few_points" || why === "unwitnessed")
    return <p class="club-counting">{t(`club.counting.${why}`)}</p>;
  if (why || playedFor.length === 0) return null;
  return <p class="club-counting">{t("club.counting.playedFor", { names: listOf(playedFor) })}</p>;
}

/** Whoever comes back after the table has moved on would never see the result that waits for them. */
export function AwaitedResult({ view: table }: AtTable) {
  const held = table.club.unwitnessed.find(({ awaits }) => awaits.includes(table.me.player ?? -1));
  if (!held || table.status === "playing" || showsResult(table)) return null;
  return (
    <Notice
      name="result-waits"
      kind="status"
      text={t("club.counting.yours", { game: held.game })}
      dismissable
    >
      <a class="btn small" href={paths.result(code.value, held.game)}>
        {t("table.toResult")}
      </a>
    </Notice>
  );
}
