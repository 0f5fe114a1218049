import { serverNow } from "../../platform/net";
import { listOf, t } from "../../platform/words";

/** Nobody sits out a longer wait with the page open. */
const SHORT_MS = 3600 * 1000;

/** What a request for a seat waits for: these approvers, who may all be `away`, or once it is approved the time. */
export function wordWait(approvers: string[], grantsAt: number | null, away = false): string {
  if (grantsAt) return t(`table.claim.${grantsAt - serverNow() > SHORT_MS ? "approvedLong" : "approved"}`);
  if (approvers.length === 0) return t("table.claim.nobody");
  return t(`table.claim.${away ? "away" : "waiting"}`, { names: listOf(approvers) });
}
