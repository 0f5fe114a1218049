import { useEffect } from "preact/hooks";
import { awaited, type GameView, onUpdate, send, type Update } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, post } from "../../ui";
import { Notice } from "../table/Notice";
import { holdsUp, isIdle, seatOf } from "../table/people";

/** A seat that holds up the game, or a bot that plays mine. */
export function Absence({ view }: { view: GameView }) {
  useEffect(() => onUpdate(tellOfNudge), []);
  if (seatOf(view, view.me.player)?.stand_in) {
    return (
      <Notice name="stand-in" kind="seat" text={t("table.standIn.mine")}>
        <Button kind="sea" small onClick={() => send({ type: "take_back" })}>
          {t("table.standIn.takeBack")}
        </Button>
      </Notice>
    );
  }
  const late = view.turn.waiting
    .map(({ seat }) => view.seats[seat])
    .find((seat) => seat && holdsUp(view, seat) && !seat.stand_in && seat.id !== view.me.player);
  if (!late || view.paused !== null) return null;
  const why = view.settings.slow ? "overdue" : isIdle(late) ? "idle" : "absent";
  return (
    <Notice name={why} text={t(`table.standIn.${why}`, { name: late.name })} dismissable>
      {why === "idle" && (
        <Button small onClick={() => send({ type: "nudge", player: late.id })}>
          {t("table.standIn.nudge")}
        </Button>
      )}
      <Button icon="ui-bot" small onClick={() => send({ type: "stand_in", player: late.id })}>
        {t("table.standIn.hand")}
      </Button>
    </Notice>
  );
}

function tellOfNudge({ events, view }: Update): void {
  for (const event of events)
    if (event.type === "nudged" && event.who.id === view.me.player)
      post(
        { name: "nudged", kind: "news", text: () => t("table.standIn.nudged", { name: event.by.name }) },
        () => awaited.value,
      );
}
