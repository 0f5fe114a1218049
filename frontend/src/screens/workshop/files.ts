/** A drawing's ways in and out: a file, a link, and a table. */

import { signal } from "@preact/signals";
import { fromFragment, unpack } from "../../platform/browser/packed";
import { playerName } from "../../platform/browser/preferences";
import { BASE, navigate, paths } from "../../platform/browser/router";
import { api, wordRefusal } from "../../platform/net";
import { attempt } from "../../platform/net/attempts";
import { ticketFor } from "../../platform/net/tickets";
import { keepToken } from "../../platform/net/tokens";
import { upload, wordFileFault } from "../../platform/net/upload";
import { t } from "../../platform/words";
import { switchTo } from "./draft";
import type { Drawing } from "./drawing";

/** Why the last file or link could not be opened. */
export const fileFault = signal("");

const asMember = (code: string) => ({ headers: { Authorization: `Bearer ${ticketFor(code)}` } });

/** A wrong file leaves the drawing as it is. */
export async function openFile(file: Blob | string, name: string): Promise<void> {
  const { data, fault } = await upload<Drawing>("maps/drawing", file);
  fileFault.value = fault ? `${t("replay.import.failed", { name })} ${wordFileFault(fault)}` : "";
  if (data) switchTo(data);
}

export async function openLink(): Promise<void> {
  const packed = fromFragment("map");
  if (packed === undefined) return;
  const file = await unpack(packed);
  if (file === null) fileFault.value = t("workshop.brokenLink");
  else await openFile(file, t("workshop.link"));
  // Or a reload would open it again, over what has been drawn since.
  if (!fileFault.peek()) navigate(location.pathname, { replace: true });
}

/** The map that a table has drawn, or else the one that lies on it. */
export async function openTablesMap(code: string, isOwn: boolean): Promise<void> {
  const response = await fetch(
    `${BASE}api/tables/${code}/${isOwn ? "own-map" : "map"}`,
    asMember(code),
  ).catch(() => null);
  if (response?.ok) await openFile(await response.blob(), t("workshop.tablesMap"));
  else fileFault.value = wordRefusal("unreachable");
}

/** Resolves with what went wrong, if anything did. */
export async function playAt(code: string, file: string): Promise<string | undefined> {
  const { fault } = await upload(`tables/${code}/own-map`, file, { method: "PUT", ...asMember(code) });
  if (!fault) navigate(paths.table(code));
  return fault?.code;
}

export async function playAtNewTable(
  file: string,
  name: string,
  password?: string,
): Promise<string | undefined> {
  const { data, refusal } = await attempt(["table", name], (headers) =>
    api.POST("/api/tables", { body: { name, password }, headers }),
  );
  if (!data) return refusal;
  playerName.value = name.trim();
  keepToken(data.code, data.token);
  return playAt(data.code, file);
}
