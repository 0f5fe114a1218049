import { Icon, type IconName } from "../../art";
import { paths } from "../../platform/browser/router";
import { view as openView } from "../../platform/net";
import { t } from "../../platform/words";
import { classes } from "../../ui";
import { type AtTable, Slot, sheetNamed } from "./features";
import { leaveTable } from "./partings";
import { isMember } from "./people";
import { canOpen, closeSheet, opens } from "./sheet";
import "./table.css";

interface Look {
  icon: IconName;
  gold?: boolean;
}

/** The attributes of a row, whether it is a button or a link. */
function rowOf({ icon, gold }: Look, title: string, hint: string) {
  return {
    class: classes("menu-row", gold && "btn primary"),
    children: (
      <>
        <Icon name={icon} class="menu-icon" size={40} />
        <span class="menu-row-words">
          <b class="serif">{title}</b>
          <small>{hint}</small>
        </span>
        {!gold && <Icon name="ui-right" size={18} />}
      </>
    ),
  };
}

/** Opens a sheet, and is there while the sheet has a cause. Its words are `sheets.title.NAME` and `sheets.hint.NAME`. */
export function Entry({ sheet, name = sheet, ...look }: Look & { sheet: string; name?: string }) {
  const hint = openView.value && sheetNamed(name)?.hint?.(openView.value);
  const row = rowOf(look, t(`sheets.title.${name}`), hint ?? t(`sheets.hint.${name}`));
  return canOpen(sheet) ? <button type="button" data-sheet={sheet} onClick={opens(sheet)} {...row} /> : null;
}

const namedRow = (name: string, look: Look) =>
  rowOf(look, t(`sheets.menu.${name}`), t(`sheets.hint.${name}`));

/** Closes the menu and acts. Its words are `sheets.menu.NAME` and `sheets.hint.NAME`. */
export function Action({ name, act, ...look }: Look & { name: string; act: () => void }) {
  function onClick() {
    closeSheet();
    act();
  }
  return <button type="button" onClick={onClick} {...namedRow(name, look)} />;
}

/** Leads to another page. It has the words of an `Action`. */
export function Link({ name, icon, ...anchor }: Look & { name: string; href: string; target?: "_blank" }) {
  return <a {...anchor} {...namedRow(name, { icon })} />;
}

const Home = () => <Link name="home" icon="ui-back" href={paths.home} />;

/** Seven entries at most. Whatever else a feature offers goes on one of its pages. */
export function Menu({ view }: AtTable) {
  return (
    <>
      <Slot name="MenuFirst" view={view} />
      <div class="menu-list">
        <Entry sheet="rules" icon="ui-book" />
        <Entry sheet="game" icon="ui-dice" />
        <Entry sheet="table" icon="ui-people" />
        <Entry sheet="settings" icon="ui-sliders" />
      </div>
      <div class="menu-list">
        <Entry sheet="ending" icon="ui-flag" />
        {isMember(view) ? <Entry sheet="exit" icon="ui-back" /> : <Home />}
      </div>
    </>
  );
}

export function MenuPage({ name, view }: AtTable & { name: "MenuGame" | "MenuTable" | "MenuSettings" }) {
  return (
    <div class="menu-list">
      <Slot name={name} view={view} />
    </div>
  );
}

export function Exit({ view }: AtTable) {
  return (
    <div class="menu-list">
      <Home />
      <Action name="leave" icon="ui-close" act={() => leaveTable(view)} />
    </div>
  );
}
