import { isHost, type Schemas, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Segments, Setting, Switch } from "../../ui";

const HOUR = 3600;
const TIMERS = [0, 60, 90, 120];
const SLOW_TIMERS = [8, 24, 48, 72].map((hours) => hours * HOUR);
const PACES = ["slow", "normal", "fast"] as const;

export function configure(settings: Schemas["SettingsPatch"]): void {
  send({ type: "configure", settings });
}

export function wordTimer(seconds: number): string {
  if (seconds === 0) return t("sheets.settings.off");
  if (seconds % HOUR === 0) return `${seconds / HOUR} h`;
  return seconds > 60 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function TimerSetting({ view }: { view: TableView }) {
  const { timer, slow } = view.settings;
  const label = t("sheets.settings.timer");
  return (
    <Setting label={label}>
      <Segments
        label={label}
        options={[...new Set([...(slow ? SLOW_TIMERS : TIMERS), timer])].sort((a, b) => a - b)}
        value={timer}
        word={wordTimer}
        disabled={!isHost.value}
        onChange={(timer) => configure({ timer })}
      />
    </Setting>
  );
}

export function SlowSetting({ view }: { view: TableView }) {
  return (
    <Switch
      label={t("sheets.settings.slow")}
      hint={t("sheets.settings.slowHint")}
      checked={view.settings.slow}
      disabled={!isHost.value}
      onChange={(slow) => configure({ slow })}
    />
  );
}

/** Hints and the bots' pace, which the host may change in the middle of a game too. */
export function BotSettings({ view }: { view: TableView }) {
  const { hints, pace } = view.settings;
  const label = t("sheets.settings.pace");
  return (
    <>
      <Switch
        label={t("sheets.settings.hints")}
        hint={t("sheets.settings.hintsHint")}
        checked={hints}
        disabled={!isHost.value}
        onChange={(hints) => configure({ hints })}
      />
      <Setting label={label}>
        <Segments
          label={label}
          options={PACES}
          value={pace}
          word={(each) => t(`sheets.settings.paces.${each}`)}
          disabled={!isHost.value}
          onChange={(pace) => configure({ pace })}
        />
      </Setting>
    </>
  );
}
