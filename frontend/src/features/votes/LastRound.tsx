import { view as current, send, seq, serverNow } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, toast } from "../../ui";
import { closeSheet } from "../table/sheet";
import { CancelTime } from "./Agreements";
import { nextAt, wordTime, wordTurnsLeft } from "./ending";

const HALF_HOUR_MS = 30 * 60_000;

async function propose(at?: number): Promise<void> {
  if (await send({ type: "propose_last_round", at, seen: seq.peek() })) closeSheet();
}

function onSubmit(event: SubmitEvent): void {
  event.preventDefault();
  const time = `${new FormData(event.currentTarget as HTMLFormElement).get("time")}`;
  const at = nextAt(time, serverNow());
  if (at) void propose(at);
  else toast(t("sheets.lastRound.past", { time }), "bad");
}

export function LastRound() {
  const view = current.value;
  if (view?.status !== "playing") return null;
  return (
    <>
      <p>{t("sheets.lastRound.about")}</p>
      <p>
        <b>{wordTurnsLeft(view)}</b>
      </p>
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
      {view.last_round_at && (
        <div class="dialog-actions">
          <p>{t("sheets.lastRound.starts", { time: wordTime(view.last_round_at) })}</p>
          <CancelTime at={view.last_round_at} />
        </div>
      )}
    </>
  );
}
