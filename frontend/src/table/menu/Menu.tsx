import { muted } from "../../app/preferences";
import { paths } from "../../app/router";
import { Icon, type IconName } from "../../art";
import { t } from "../../i18n";
import { code, send, type TableView } from "../../net";
import { passDevice, sharedAt } from "../../net/tokens";
import { Button, Setting, Switch } from "../../ui";
import { LanguageChoice } from "../../ui/Page";
import { callVote, leaveTable } from "../partings";
import { canClaim, canEnrol, canSit, isPerson } from "../people";
import { closeSheet, opens, type Sheet } from "../sheet";

function Entry({ sheet, icon }: { sheet: Sheet; icon: IconName }) {
  return (
    <Button icon={icon} small data-sheet={sheet} onClick={opens(sheet)}>
      {t(`sheets.title.${sheet}`)}
    </Button>
  );
}

function Action({ name, icon, act }: { name: string; icon: IconName; act: () => void }) {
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
  const playing = view.me.seat !== null && view.status === "playing";
  const pause = view.paused === null ? "pause" : "resume";
  return (
    <>
      <div class="menu-grid">
        {canSit(view) && <Entry sheet="join" icon="ui-plus" />}
        {canEnrol(view) && <Entry sheet="enrol" icon="ui-plus" />}
        {playing && sharedAt(code.value).length > 0 && (
          <Action name="hide" icon="ui-eye" act={() => passDevice(null)} />
        )}
        {playing && view.settings.slow && <Entry sheet="orders" icon="ui-edit" />}
        {playing && view.rules.fouls && view.turn.round > 0 && view.seats.filter(isPerson).length > 2 && (
          <Entry sheet="foul" icon="ui-warning" />
        )}
        {canClaim(view) && <Entry sheet="claim" icon="ui-lock" />}
        <Entry sheet="rules" icon="ui-book" />
        {view.status !== "lobby" && <Entry sheet="dice" icon="ui-dice" />}
        <Entry sheet="players" icon="ui-people" />
        {view.game > (view.status === "playing" ? 1 : 0) && <Entry sheet="standings" icon="ui-chart" />}
        {seated && <Entry sheet="members" icon="ui-home" />}
        {(seated || view.club.evening) && <Entry sheet="evening" icon="ui-calendar" />}
        {seated && <Entry sheet="notifications" icon="ui-bell" />}
        <Entry sheet="invite" icon="ui-share" />
        {seated && <Entry sheet="device" icon="ui-link" />}
        <a class="btn small" href={paths.tv(code.value)} target="_blank" rel="noopener">
          <Icon name="ui-tv" size={20} />
          {t("sheets.menu.tv")}
        </a>
        <Entry sheet="settings" icon="ui-sliders" />
        {playing && (
          <Action
            name={pause}
            icon={pause === "pause" ? "ui-pause" : "ui-play"}
            act={() => send({ type: pause })}
          />
        )}
        {playing && !view.vote && view.turn.round > 0 && view.turn.turns_left == null && (
          <Entry sheet="lastRound" icon="ui-clock" />
        )}
        {playing && !view.vote && <Action name="vote" icon="ui-flag" act={() => callVote(view)} />}
        {playing && view.vote?.by === view.me.player && (
          <Action name="withdrawVote" icon="ui-flag" act={() => send({ type: "withdraw_vote" })} />
        )}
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
