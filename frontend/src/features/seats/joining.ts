import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { spellCode } from "../../platform/browser/codes";
import { playerName } from "../../platform/browser/preferences";
import { navigate } from "../../platform/browser/router";
import { answerTo, api, code, showRefusal, thisTable } from "../../platform/net";
import type { Answer } from "../../platform/net/api";
import { reconnect } from "../../platform/net/session";
import { withdrawing } from "../../platform/net/state";
import { forgetToken, keepSharedToken, keepToken, tokens } from "../../platform/net/tokens";
import { agreesTo } from "../table/question";

/** Keeps the token that a request brings, with which the socket then says hello. Resolves with a refusal, if any. */
function keep(table: string, { data, refusal }: Answer<{ token: string }>): string | undefined {
  if (data) keepToken(table, data.token);
  return refusal;
}

export async function takeSeat(name: string, orSitOut = false): Promise<string | undefined> {
  playerName.value = name.trim();
  return keep(
    code.peek(),
    await answerTo(
      api.POST("/api/tables/{code}/seats", { ...thisTable(), body: { name, or_sit_out: orSitOut } }),
    ),
  );
}

/** A further player on this device. */
export async function addCompanion(name: string): Promise<string | undefined> {
  const table = code.peek();
  const body = { name, or_sit_out: true };
  const { data, refusal } = await answerTo(api.POST("/api/tables/{code}/seats", { ...thisTable(), body }));
  if (data) keepSharedToken(table, data.token);
  return refusal;
}

export async function askForSeat(body: { player: number } | { name: string }): Promise<string | undefined> {
  return keep(code.peek(), await answerTo(api.POST("/api/tables/{code}/claims", { ...thisTable(), body })));
}

export async function regainSeat(): Promise<string | undefined> {
  const { refusal } = await answerTo(api.POST("/api/tables/{code}/seats/regain", thisTable()));
  // After an answer that was lost the seat is ours already, and the table will say so.
  if (refusal && refusal !== "bad_token") return refusal;
  reconnect();
}

export async function stopAsking(): Promise<void> {
  if (withdrawing.peek()) return;
  const table = code.peek();
  withdrawing.value = true;
  const { refusal } = await answerTo(api.DELETE("/api/tables/{code}/claims", thisTable()));
  if (refusal) showRefusal(refusal);
  else forgetToken(table);
  withdrawing.value = false;
}

function linkInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("link");
}

/** The link's seat would replace the one that this browser holds, so somebody else's link must not be spent idly. */
function wantsLink(table: string): Promise<boolean> | boolean {
  return !tokens.peek()[table] || agreesTo("table.askLink", { code: spellCode(table) }, () => true);
}

async function spend(table: string, link: string): Promise<string | undefined> {
  const params = { path: { code: table } };
  return keep(table, await answerTo(api.POST("/api/tables/{code}/links/redeem", { params, body: { link } })));
}

/** Spends the one-time code of a private link, and says whether that is still under way. */
export function usePrivateLink(table: string): boolean {
  const redeeming = useSignal(linkInAddress() !== null);
  useEffect(() => {
    async function redeem() {
      const link = linkInAddress();
      if (link === null) return;
      const refusal = (await wantsLink(table)) ? await spend(table, link) : undefined;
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
