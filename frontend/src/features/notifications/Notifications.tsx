import { useState } from "preact/hooks";
import { notifiedSeats } from "../../platform/browser/preferences";
import { asked, type Schemas, seatKey, showOutcome, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Switch } from "../../ui";
import { pushObstacle, subscribe, unsubscribe } from "./push";
import "../table/table.css";

type Quiet = Omit<Schemas["QuietHours"], "zone">;

const NIGHT: Quiet = { start: 22 * 60, end: 8 * 60 };

export function Notifications({ view }: { view: TableView }) {
  // This one waits for the browser too, and is no command of the table.
  const [wanted, setWanted] = useState<boolean | null>(null);
  const [obstacle, seat] = [pushObstacle(), seatKey.value];
  const [quiet, setQuiet] = askedQuiet(view);
  async function setNotified(on: boolean) {
    setWanted(on);
    // Safari asks only within the tap itself, so this comes before any request.
    if (!on || (await Notification.requestPermission()) === "granted") {
      const refusal = await (on ? subscribe() : unsubscribe());
      showOutcome(refusal);
      if (!refusal)
        notifiedSeats.value = [
          ...notifiedSeats.peek().filter((each) => each !== seat),
          ...(on ? [seat] : []),
        ];
    }
    setWanted(null);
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
          checked={wanted ?? (!obstacle && notifiedSeats.value.includes(seat))}
          disabled={!!obstacle || wanted !== null}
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
          <TimeField name="start" view={view} />
          <TimeField name="end" view={view} />
        </div>
      )}
    </>
  );
}

function askedQuiet(view: TableView) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const [shown, ask] = asked<Quiet | null>("quiet", view.preferences?.quiet ?? null, (quiet) => ({
    type: "set_quiet_hours",
    quiet: quiet && { ...quiet, zone },
  }));
  async function setQuiet(quiet: Quiet | null): Promise<void> {
    await ask(quiet);
    // This lets go of whatever was held back until the end of the old hours.
    if (notifiedSeats.peek().includes(seatKey.peek()) && !pushObstacle()) await subscribe();
  }
  return [shown, setQuiet] as const;
}

function TimeField({ name, view }: { name: keyof Quiet; view: TableView }) {
  const [quiet, setQuiet] = askedQuiet(view);
  if (!quiet) return null;
  return (
    <label class="form-label">
      {t(`club.push.${name}`)}
      <input
        class="field"
        type="time"
        value={new Date(quiet[name] * 60_000).toISOString().slice(11, 16)}
        onChange={({ currentTarget: { value, valueAsNumber } }) =>
          value && setQuiet({ ...quiet, [name]: valueAsNumber / 60_000 })
        }
      />
    </label>
  );
}
