import type { Signal } from "@preact/signals";
import { askOverLimit, showTips } from "../../app/preferences";
import { t } from "../../i18n";
import { isHost, presence, send, type TableView } from "../../net";
import { Button, Switch } from "../../ui";
import { BotSettings, configure, SlowSetting, TimerSetting } from "../PlaySettings";
import { deleteTable } from "../partings";

function Preference({ name, choice }: { name: string; choice: Signal<boolean> }) {
  const choose = (on: boolean) => {
    choice.value = on;
  };
  return (
    <Switch
      label={t(`table.settings.${name}`)}
      hint={t(`table.settings.${name}Hint`)}
      checked={choice.value}
      onChange={choose}
    />
  );
}

export function Settings({ view }: { view: TableView }) {
  const { spectators, screens } = presence.value;
  return (
    <>
      <div class="settings">
        <h3 class="caption">{t("table.settings.mine")}</h3>
        <Preference name="tips" choice={showTips} />
        <Preference name="overLimit" choice={askOverLimit} />
      </div>
      <div class="settings">
        <h3 class="caption">{t(isHost.value ? "table.settings.table" : "table.settings.hostOnly")}</h3>
        <SlowSetting view={view} />
        <TimerSetting view={view} />
        <BotSettings view={view} />
        <Switch
          label={t("table.settings.closed")}
          hint={t("table.settings.closedHint")}
          checked={view.settings.closed}
          disabled={!isHost.value}
          onChange={(closed) => configure({ closed })}
        />
      </div>
      {isHost.value && (
        <div class="dialog-actions">
          <Button
            icon="ui-eye"
            small
            disabled={spectators + screens === 0}
            onClick={() => send({ type: "remove_spectators" })}
          >
            {t("table.settings.removeSpectators")}
          </Button>
          {view.me.player === view.host && (
            <Button kind="danger" icon="ui-trash" small onClick={() => deleteTable(view)}>
              {t("table.ask.delete.action")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
