/** The file of a table's own map, which saved rules carry. */

import { BASE } from "../../platform/browser/router";
import type { Answer } from "../../platform/net/api";
import { ticketFor } from "../../platform/net/tickets";
import { upload } from "../../platform/net/upload";

const asMember = (code: string) => {
  const token = ticketFor(code);
  return { headers: token ? { Authorization: `Bearer ${token}` } : undefined };
};

export async function fetchOwnMap(code: string): Promise<Answer<string>> {
  const response = await fetch(`${BASE}api/tables/${code}/own-map`, asMember(code)).catch(() => null);
  return response?.ok ? { data: await response.text() } : { refusal: "unreachable" };
}

/** Makes it the table's own map, and its next game's. Resolves with a refusal, if any. */
export async function putOwnMap(code: string, file: string): Promise<string | undefined> {
  return (await upload(`tables/${code}/own-map`, file, { method: "PUT", ...asMember(code) })).fault?.code;
}
