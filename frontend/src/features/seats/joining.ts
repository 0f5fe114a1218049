import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { spellCode } from "../../platform/browser/codes";
import { playerName } from "../../platform/browser/preferences";
import { navigate } from "../../platform/browser/router";
import { stored } from "../../platform/browser/storage";
import {
  answerTo,
  api,
  code,
  send,
  seq,
  showOutcome,
  showRefusal,
  thisTable,
  turnedAway,
  view,
} from "../../platform/net";
import type { Answer } from "../../platform/net/api";
import { attempt, isUnanswered } from "../../platform/net/attempts";
import { recalledTables } from "../../platform/net/cookies";
import { reconnect } from "../../platform/net/session";
import { withdrawing } from "../../platform/net/state";
import { addTokens, forgetToken, keepToken, tokenFor, tokens } from "../../platform/net/tokens";
import { agreesTo } from "../table/question";

let granted: { wish: string; token: string } | undefined;

/** A sheet stays until the socket has said hello with the new token, so a second tap can still reach it. */
const hasAlready = (table: string, wish: unknown) =>
  granted?.wish === JSON.stringify(wish) && granted.token === tokenFor(table);

/** Keeps the token that a request brings, with which the socket then says hello. Resolves with a refusal, if any. */
function keep(
  table: string,
  wish: unknown,
  { data, refusal }: Answer<{ token: string }>,
  replaced?: string,
): string | undefined {
  if (!data) return refusal;
  granted = { wish: JSON.stringify(wish), token: data.token };
  keepToken(table, data.token, replaced);
}

function join(wish: unknown, name: string, orSitOut: boolean) {
  const request = { ...thisTable(), body: { name, or_sit_out: orSitOut } };
  return attempt(wish, (headers) => api.POST("/api/tables/{code}/seats", { ...request, headers }));
}

/** A browser wants one seat, under whatever name it asks again. */
const ownSeat = () => ["seat", code.peek()];

/** Whether this browser has asked to join, and the page does not yet show what came of it. */
export const mayHaveJoined = (): boolean => isUnanswered(ownSeat()) || hasAlready(code.peek(), ownSeat());

export async function takeSeat(name: string, orSitOut = false): Promise<string | undefined> {
  const [table, wish] = [code.peek(), ownSeat()];
  if (hasAlready(table, wish)) return;
  playerName.value = name.trim();
  return keep(table, wish, await join(wish, name, orSitOut));
}

/** A further player on this device. */
export async function addCompanion(name: string): Promise<string | undefined> {
  const table = code.peek();
  const { data, refusal } = await join(["companion", table, name], name, true);
  if (data) addTokens(table, data.token);
  return refusal;
}

/** Somebody who has joined again leaves that second place, or the next game would wait for it. */
export async function askForSeat(body: { player: number } | { name: string }): Promise<string | undefined> {
  const [table, request] = [code.peek(), { ...thisTable(), body }];
  const wish = ["claim", table, body];
  if (hasAlready(table, wish)) return;
  const answer = await attempt(wish, (headers) =>
    api.POST("/api/tables/{code}/claims", { ...request, headers }),
  );
  const isSecond = !turnedAway.peek() && view.peek()?.me.player != null;
  if (answer.data && isSecond) await send({ type: "leave", seen: seq.peek() });
  return keep(table, wish, answer);
}

export async function regainSeat(): Promise<string | undefined> {
  const { refusal } = await answerTo(api.POST("/api/tables/{code}/seats/regain", thisTable()));
  // After an answer that was lost the seat is ours already, and the table will say so.
  if (refusal && refusal !== "bad_token") return refusal;
  reconnect();
}

export async function stopAsking(): Promise<void> {
  if (withdrawing.peek()) return;
  const [table, token] = [code.peek(), tokenFor(code.peek())];
  withdrawing.value = true;
  const { refusal } = await answerTo(api.DELETE("/api/tables/{code}/claims", thisTable()));
  showOutcome(refusal);
  if (!refusal) forgetToken(table, token);
  withdrawing.value = false;
}

function linkInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("link");
}

const LINKS_KEPT = 8;

/** After a change of address, the message with the link is a player's only way to the table, so they tap it again. */
const spentLinks = stored<string[]>("spent-links", []);

/** A token may only have asked for a seat. With no answer, it is taken to hold one. */
async function holdsSeat(table: string, token: string): Promise<boolean> {
  const { data } = await answerTo(api.POST("/api/summaries", { body: { tables: [{ code: table, token }] } }));
  return data?.tables.some(({ seated, displaced }) => seated || displaced) ?? true;
}

/** The link's seat would replace the one that this browser holds, so somebody else's link must not be spent idly. */
async function wantsLink(table: string, link: string): Promise<boolean> {
  const token = tokens.peek()[table];
  if (!token) return true;
  if (spentLinks.peek().includes(link)) return false;
  return (
    !(await holdsSeat(table, token)) || agreesTo("table.askLink", { code: spellCode(table) }, () => true)
  );
}

async function spend(table: string, link: string): Promise<string | undefined> {
  const [params, replaces] = [{ path: { code: table } }, tokens.peek()[table]];
  const wish = ["link", link];
  const answer = await attempt(wish, (headers) =>
    api.POST("/api/tables/{code}/links/redeem", { params, body: { link, replaces }, headers }),
  );
  if (answer.data) {
    spentLinks.value = [...spentLinks.peek(), link].slice(-LINKS_KEPT);
    if (!replaces) recalledTables.add(table);
  }
  return keep(table, wish, answer, replaces);
}

/** Spends the one-time code of a private link, and says whether that is still under way. */
export function usePrivateLink(table: string): boolean {
  const redeeming = useSignal(linkInAddress() !== null);
  useEffect(() => {
    async function redeem() {
      const link = linkInAddress();
      if (link === null) return;
      const isWanted = await wantsLink(table, link);
      // An open table is put away, or its socket would tell of the old token's end as of a lost seat.
      if (isWanted) redeeming.value = true;
      const refusal = isWanted ? await spend(table, link) : undefined;
      if (refusal) showRefusal(refusal);
      // A link that never reached the server is still good, so a reload may try it again.
      if (refusal !== "unreachable") navigate(location.pathname, { replace: true });
      redeeming.value = false;
    }
    redeem();
    addEventListener("hashchange", redeem);
    return () => removeEventListener("hashchange", redeem);
  }, [table]);
  return redeeming.value;
}
