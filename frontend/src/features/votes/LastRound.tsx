import { send, seq, serverNow } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { closeSheet } from "../table/sheet";

const HALF_HOUR_MS = 30 * 60_000;

/** The next moment at which this device's clock shows "22:30". */
function nextAt(time: string): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  const moment = new Date(serverNow());
  moment.setHours(hours, minutes, 0, 0);
  if (moment.getTime() <= serverNow()) moment.setDate(moment.getDate() + 1);
  return moment.getTime();
}

async function propose(at?: number): Promise<void> {
  if (await send({ type: "propose_last_round", at, seen: seq.peek() })) closeSheet();
}

export function LastRound() {
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    void propose(nextAt(`${new FormData(event.currentTarget as HTMLFormElement).get("time")}`));
  }
  return (
    <>
      <p>{t("sheets.lastRound.about")}</p>
      <Button kind="sea" data-action="last-round-now" onClick={() => propose()}>
        {t("sheets.lastRound.now")}
      </Button>
      <form class="field-row" onSubmit={onSubmit}>
        <input
          class="field"
          type="time"
          name="time"
          required
          aria-label={t("sheets.lastRound.time")}
          defaultValue={new Date(serverNow() + HALF_HOUR_MS).toTimeString().slice(0, 5)}
        />
        <Button type="submit">{t("sheets.lastRound.at")}</Button>
      </form>
    </>
  );
}
