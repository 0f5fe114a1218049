import type { Signal } from "@preact/signals";
import {
  askOverLimit,
  buzzChoice,
  buzzes,
  chatter,
  muted,
  showTips,
} from "../../platform/browser/preferences";
import { isFullHost, isHost, presence, send, type TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, Setting, Switch } from "../../ui";
import { LanguageChoice } from "../../ui/Page";
import { MenuPage } from "../table/Menu";
import { deleteTable } from "../table/partings";
import { askedSetting, BotSettings, SlowSetting, TimerSetting } from "./PlaySettings";

/** A laptop's browser has the call too, and no motor. */
const canBuzz = () => "vibrate" in navigator && navigator.maxTouchPoints > 0;

function Preference({
  name,
  choice,
  unset,
}: {
  name: string;
  choice: Signal<boolean | null>;
  unset?: boolean;
}) {
  const choose = (on: boolean) => {
    choice.value = on;
  };
  return (
    <Switch
      label={t(`sheets.settings.${name}`)}
      hint={t(`sheets.settings.${name}Hint`)}
      checked={choice.value ?? !!unset}
      onChange={choose}
    />
  );
}

export function Settings({ view }: { view: TableView }) {
  const [closed, setClosed] = askedSetting(view, "closed");
  const { spectators, screens } = presence.value;
  return (
    <>
      <div class="settings">
        <h3 class="caption">{t("sheets.settings.mine")}</h3>
        <Setting label={t("common.language")}>
          <LanguageChoice />
        </Setting>
        <Switch
          label={t("sheets.menu.sound")}
          checked={!muted.value}
          onChange={(on) => {
            muted.value = !on;
          }}
        />
        {canBuzz() && <Preference name="buzz" choice={buzzChoice} unset={buzzes.value} />}
        <Preference name="tips" choice={showTips} />
        <Preference name="chatter" choice={chatter} />
        <Preference name="overLimit" choice={askOverLimit} />
      </div>
      <MenuPage name="MenuSettings" view={view} />
      <div class="settings">
        <h3 class="caption">{t(isHost.value ? "sheets.settings.table" : "sheets.settings.hostOnly")}</h3>
        <SlowSetting view={view} />
        <TimerSetting view={view} />
        <BotSettings view={view} />
        <Switch
          label={t("sheets.settings.closed")}
          hint={t("sheets.settings.closedHint")}
          checked={closed}
          disabled={!isHost.value}
          onChange={setClosed}
        />
      </div>
      {isHost.value && (
        <div class="dialog-actions">
          <Button
            icon="ui-eye"
            small
            disabled={spectators === 0}
            onClick={() => send({ type: "remove_spectators", keep_screens: true })}
          >
            {t("sheets.settings.removeSpectators")}
          </Button>
          {screens > 0 && (
            <Button icon="ui-tv" small onClick={() => send({ type: "remove_spectators" })}>
              {t("sheets.settings.removeScreens")}
            </Button>
          )}
          {isFullHost.value && (
            <Button kind="danger" icon="ui-trash" small onClick={() => deleteTable(view)}>
              {t("sheets.ask.delete.action")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
