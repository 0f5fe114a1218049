import { send } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button } from "../../ui";
import type { AtTable } from "../table/features";
import { Notice } from "../table/Notice";
import { isAway, isPerson, nameOf } from "../table/people";
import { Question } from "../table/Question";
import { wordTimer } from "./PlaySettings";

/** The host asks for less time in a running game, and somebody in it was not connected. */
export function Haste({ view }: AtTable) {
  const { haste, me } = view;
  if (!haste || me.player === null || view.status !== "playing") return null;
  const { by, slow, timer, yes } = haste;
  const answer = (agree: boolean) => send({ type: "answer_haste", slow, timer, agree });
  const kind = slow === view.settings.slow ? "timer" : timer ? "liveTimer" : "live";
  const wish = t(`table.haste.${kind}`, { time: wordTimer(timer) });
  if (by === me.player) {
    const silent = view.seats.filter((seat) => isPerson(seat) && !yes.includes(seat.id));
    const names = listOf((silent.some(isAway) ? silent.filter(isAway) : silent).map(({ name }) => name));
    return (
      <Notice name="haste-asked" kind="agreed" text={t("table.haste.waiting", { wish, names })}>
        <Button small onClick={() => answer(false)}>
          {t("sheets.vote.withdraw")}
        </Button>
      </Notice>
    );
  }
  if (me.seat === null || yes.includes(me.player)) return null;
  const text = t("table.haste.question", { wish, name: nameOf(view, by) });
  return <Question name="haste" title={t("table.haste.title")} text={text} about={wish} answer={answer} />;
}
