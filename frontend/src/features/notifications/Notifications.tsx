import { useState } from "preact/hooks";
import { notifiedSeats } from "../../platform/browser/preferences";
import { type Schemas, seatKey, send, showRefusal, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Switch } from "../../ui";
import { pushObstacle, subscribe, unsubscribe } from "./push";
import "../table/table.css";

type Quiet = Omit<Schemas["QuietHours"], "zone">;

const NIGHT: Quiet = { start: 22 * 60, end: 8 * 60 };

export function Notifications({ view }: { view: TableView }) {
  const [isBusy, setBusy] = useState(false);
  const [obstacle, seat] = [pushObstacle(), seatKey.value];
  const quiet = view.preferences?.quiet;
  async function setNotified(on: boolean) {
    setBusy(true);
    // Safari asks only within the tap itself, so this comes before any request.
    if (!on || (await Notification.requestPermission()) === "granted") {
      const refusal = await (on ? subscribe() : unsubscribe());
      if (refusal) showRefusal(refusal);
      else
        notifiedSeats.value = [
          ...notifiedSeats.peek().filter((each) => each !== seat),
          ...(on ? [seat] : []),
        ];
    }
    setBusy(false);
  }
  return (
    <>
      <p>{t("club.push.about")}</p>
      {obstacle && (
        <p class="club-obstacle" data-obstacle={obstacle}>
          {t(`club.push.obstacle.${obstacle}`)}
        </p>
      )}
      <div class="settings">
        <Switch
          label={t("club.push.here")}
          checked={!obstacle && notifiedSeats.value.includes(seat)}
          disabled={!!obstacle || isBusy}
          onChange={setNotified}
        />
        <Switch
          label={t("club.push.quiet")}
          hint={t("club.push.quietHint")}
          checked={!!quiet}
          onChange={(on) => setQuiet(on ? NIGHT : null)}
        />
      </div>
      {quiet && (
        <div class="dialog-actions">
          <TimeField name="start" quiet={quiet} />
          <TimeField name="end" quiet={quiet} />
        </div>
      )}
    </>
  );
}

async function setQuiet(quiet: Quiet | null): Promise<void> {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  await send({ type: "set_quiet_hours", quiet: quiet && { ...quiet, zone } });
  // This lets go of whatever was held back until the end of the old hours.
  if (notifiedSeats.peek().includes(seatKey.peek()) && !pushObstacle()) await subscribe();
}

function TimeField({ name, quiet }: { name: keyof Quiet; quiet: Quiet }) {
  return (
    <label class="form-label">
      {t(`club.push.${name}`)}
      <input
        class="field"
        type="time"
        defaultValue={new Date(quiet[name] * 60_000).toISOString().slice(11, 16)}
        onChange={({ currentTarget: { value, valueAsNumber } }) =>
          value && setQuiet({ ...quiet, [name]: valueAsNumber / 60_000 })
        }
      />
    </label>
  );
}
