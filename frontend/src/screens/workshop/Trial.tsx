import { useState } from "preact/hooks";
import type { Schemas } from "../../platform/net";
import { upload, wordFileFault } from "../../platform/net/upload";
import { t } from "../../platform/words";
import { Button } from "../../ui";

const percent = (share: number) => Math.round(100 * share);

function Report({ trial }: { trial: Schemas["Trial"] }) {
  const { games, seats, dead_ends, first_wins, first_interval } = trial;
  const [low, high] = first_interval;
  const decided = games - dead_ends;
  const verdict = low > 1 / seats ? "helps" : high < 1 / seats ? "hurts" : "even";
  const first = {
    share: percent(first_wins / decided),
    low: percent(low),
    high: percent(high),
    fair: percent(1 / seats),
  };
  return (
    <ul class="workshop-report" data-testid="trial">
      <li>{t("workshop.trial.length", { games, seats, target: trial.target, rounds: trial.rounds })}</li>
      <li>{t("workshop.trial.deadEnds", { share: percent(dead_ends / games) })}</li>
      {decided > 0 && (
        <li>
          {t("workshop.trial.first", first)} <b>{t(`workshop.trial.${verdict}`)}</b>
        </li>
      )}
    </ul>
  );
}

/** "Try it". A report is shown only for as long as it is about the map that is drawn. */
export function Trial({ file }: { file: string | undefined }) {
  const [running, setRunning] = useState(false);
  const [done, setDone] = useState<{ file: string; trial?: Schemas["Trial"]; fault?: string } | null>(null);
  async function run() {
    if (!file) return;
    setRunning(true);
    const { data, fault } = await upload<Schemas["Trial"]>("maps/trial", file);
    setDone({ file, trial: data, fault: fault && wordFileFault(fault) });
    setRunning(false);
  }
  const shown = done?.file === file && !running ? done : null;
  return (
    <>
      <Button icon="ui-bot" data-action="try" disabled={!file || running} onClick={run}>
        {t(running ? "workshop.trial.running" : "workshop.trial.run")}
      </Button>
      <div role="status">
        {running && <progress aria-label={t("workshop.trial.running")} />}
        {shown?.trial ? (
          <Report trial={shown.trial} />
        ) : (
          <p class={shown?.fault ? "form-error" : "soft"}>{shown?.fault ?? t("workshop.trial.budget")}</p>
        )}
      </div>
    </>
  );
}
