import { Icon, type IconName } from "../../art";
import { muted } from "../../platform/browser/preferences";
import { paths } from "../../platform/browser/router";
import type { TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button, Setting, Switch } from "../../ui";
import { LanguageChoice } from "../../ui/Page";
import { Slot } from "./features";
import { leaveTable } from "./partings";
import { canOpen, closeSheet, opens } from "./sheet";
import "./table.css";

/** Opens a sheet, and has its title. It is there while the sheet has a cause. */
export function Entry({ sheet, icon }: { sheet: string; icon: IconName }) {
  if (!canOpen(sheet)) return null;
  return (
    <Button icon={icon} small data-sheet={sheet} onClick={opens(sheet)}>
      {t(`sheets.title.${sheet}`)}
    </Button>
  );
}

/** Closes the menu and acts. Its words are `sheets.menu.NAME`. */
export function Action({ name, icon, act }: { name: string; icon: IconName; act: () => void }) {
  function onClick() {
    closeSheet();
    act();
  }
  return (
    <Button icon={icon} small onClick={onClick}>
      {t(`sheets.menu.${name}`)}
    </Button>
  );
}

export function Menu({ view }: { view: TableView }) {
  const seated = view.me.player !== null;
  return (
    <>
      <div class="menu-grid">
        <Slot name="Menu" view={view} />
        <a class="btn small" href={paths.home}>
          <Icon name="ui-back" size={20} />
          {t("sheets.menu.home")}
        </a>
        {seated && <Action name="leave" icon="ui-close" act={() => leaveTable(view)} />}
      </div>
      <div class="settings">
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
      </div>
    </>
  );
}
