import { asked, isHost, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Segments, Setting, Switch } from "../../ui";

const HOUR = 3600;
const TIMERS = [0, 60, 90, 120];
const SLOW_TIMERS = [8, 24, 48, 72].map((hours) => hours * HOUR);
const PACES = ["slow", "normal", "fast"] as const;

type Settings = TableView["settings"];

export function askedSetting<Name extends keyof Settings>(view: TableView, name: Name) {
  return asked(`settings.${name}`, view.settings[name], (value) => ({
    type: "configure",
    settings: { [name]: value },
  }));
}

export function wordTimer(seconds: number): string {
  if (seconds === 0) return t("sheets.settings.off");
  if (seconds % HOUR === 0) return `${seconds / HOUR} h`;
  return seconds > 60 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function TimerSetting({ view }: { view: TableView }) {
  const [timer, setTimer] = askedSetting(view, "timer");
  const { slow } = view.settings;
  const label = t("sheets.settings.timer");
  return (
    <Setting label={label} hint={view.haste ? t("table.haste.pending") : undefined}>
      <Segments
        label={label}
        options={[...new Set([...(slow ? SLOW_TIMERS : TIMERS), timer])].sort((a, b) => a - b)}
        value={timer}
        word={wordTimer}
        disabled={!isHost.value}
        onChange={setTimer}
      />
    </Setting>
  );
}

export function SlowSetting({ view }: { view: TableView }) {
  const [slow, setSlow] = askedSetting(view, "slow");
  return (
    <Switch
      label={t("sheets.settings.slow")}
      hint={t("sheets.settings.slowHint")}
      checked={slow}
      disabled={!isHost.value}
      onChange={setSlow}
    />
  );
}

/** Hints and the bots' pace, which the host may change in the middle of a game too. */
export function BotSettings({ view }: { view: TableView }) {
  const [hints, setHints] = askedSetting(view, "hints");
  const [pace, setPace] = askedSetting(view, "pace");
  const label = t("sheets.settings.pace");
  return (
    <>
      <Switch
        label={t("sheets.settings.hints")}
        hint={t("sheets.settings.hintsHint")}
        checked={hints}
        disabled={!isHost.value}
        onChange={setHints}
      />
      <Setting label={label}>
        <Segments
          label={label}
          options={PACES}
          value={pace}
          word={(each) => t(`sheets.settings.paces.${each}`)}
          disabled={!isHost.value}
          onChange={setPace}
        />
      </Setting>
    </>
  );
}
