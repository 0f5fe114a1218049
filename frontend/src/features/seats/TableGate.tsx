import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art";
import {
  connection,
  presence,
  type TableView,
  turnedAway,
  useTable,
  view,
  wordRefusal,
} from "../../platform/net";
import { t } from "../../platform/words";
import { MessageArea, useMessage } from "../../ui";
import { MessagePage } from "../../ui/Page";
import { Claims } from "./Claims";
import { Door } from "./Door";
import "../table/table.css";

/** A blink of the line shows nothing. */
const TROUBLE_MS = 500;

const TITLES: Record<string, string> = {
  unknown_table: "table.unknown",
  unavailable: "table.unavailable",
  server_full: "table.unavailable",
};

/** Somebody who is turned away for one of these may still have a seat to come to. */
const WITH_A_WAY_IN = ["table_closed", "too_many_spectators", "displaced", "waiting"];

interface TableGateProps {
  code: string;
  /** A TV: it only watches, whatever seat this browser holds. */
  screen?: boolean;
  children: (view: TableView) => ComponentChildren;
}

/** Opens a table and draws it. Says so when it cannot be had, and while the line is down. */
export function TableGate({ code, screen, children }: TableGateProps) {
  useTable(code, { screen });
  const reason = turnedAway.value;
  if (reason && !screen && WITH_A_WAY_IN.includes(reason)) return <Door reason={reason} />;
  if (reason) {
    return <MessagePage title={t(TITLES[reason] ?? "table.shut")} text={wordRefusal(reason)} />;
  }
  return (
    <>
      <LineTrouble />
      {view.value && <Claims view={view.value} />}
      {view.value ? children(view.value) : <Arriving />}
    </>
  );
}

function Arriving() {
  return (
    <main class="arriving">
      <Icon name="logo" size={72} />
      <h1>{t("table.arriving")}</h1>
      <MessageArea />
    </main>
  );
}

function LineTrouble() {
  const trouble = connection.value === "offline" ? "offline" : presence.value.storing ? null : "notStoring";
  const [lasting, setLasting] = useState(trouble);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(trouble), trouble ? TROUBLE_MS : 0);
    return () => clearTimeout(timer);
  }, [trouble]);
  const body = (
    <p class="message-text" data-testid={lasting}>
      {lasting && t(`table.${lasting}`)}
    </p>
  );
  useMessage(lasting ? { name: lasting, kind: "trouble", bad: true, body } : null);
  return <div hidden data-connection={connection.value} />;
}
