import type { ComponentChildren } from "preact";
import { NextEvening } from "../../club/Evening";
import { Members } from "../../club/Members";
import { Notifications } from "../../club/Notifications";
import { StandingOrders } from "../../club/StandingOrders";
import { Standings } from "../../club/Standings";
import { Chat } from "../../game/log/Chat";
import { t } from "../../i18n";
import { Questions } from "../../lobby/Questions";
import { SavedRules } from "../../lobby/SavedRules";
import { modulesOf } from "../../modules/inPlay";
import type { TableView } from "../../net";
import { DiceChart } from "../../result/DiceChart";
import { RuleBook } from "../../rules/RuleBook";
import { Dialog } from "../../ui";
import { Invite } from "../Invite";
import { closeSheet, type Sheet, sheet } from "../sheet";
import { CallFoul } from "./CallFoul";
import { DeviceLink } from "./DeviceLink";
import { LastRound } from "./LastRound";
import { Menu } from "./Menu";
import { Players } from "./Players";
import { Claim, Companion, Enrol, Rename } from "./Seating";
import { Settings } from "./Settings";
import "./menu.css";

const CONTENTS: Record<Exclude<Sheet, "join">, (view: TableView) => ComponentChildren> = {
  menu: (view) => <Menu view={view} />,
  claim: (view) => <Claim view={view} />,
  rename: (view) => <Rename view={view} />,
  invite: (view) => <Invite view={view} />,
  device: () => <DeviceLink />,
  players: (view) => <Players view={view} />,
  settings: (view) => <Settings view={view} />,
  rules: (view) => (
    <RuleBook
      rules={view.rules}
      modules={view.status === "lobby" ? view.planned_modules : modulesOf(view)}
      large={view.setup.max_seats > 4}
      marked
    />
  ),
  dice: (view) => view.status !== "lobby" && <DiceChart rolls={view.rolls} />,
  standings: (view) => <Standings view={view} />,
  enrol: (view) => <Enrol view={view} />,
  companion: () => <Companion />,
  members: (view) => <Members view={view} />,
  evening: (view) => <NextEvening view={view} />,
  notifications: (view) => <Notifications view={view} />,
  orders: (view) => view.preferences && <StandingOrders orders={view.preferences.orders} view={view} />,
  questions: (view) => <Questions view={view} />,
  saved: (view) => <SavedRules view={view} />,
  lastRound: () => <LastRound />,
  foul: (view) => <CallFoul view={view} />,
  chat: () => (
    <div class="menu-chat">
      <Chat />
    </div>
  ),
};

const WIDE: Sheet[] = ["rules", "dice", "standings"];

export function Sheets({ view }: { view: TableView }) {
  const open = sheet.value;
  if (!open || open === "join") return null;
  return (
    <Dialog
      key={open}
      title={(open === "rules" && view.setup.title) || t(`sheets.title.${open}`)}
      wide={WIDE.includes(open)}
      onClose={closeSheet}
    >
      {CONTENTS[open](view)}
    </Dialog>
  );
}
