/** What a phone is tried on. Each trial begins within the tap, as browsers allow most of them only there. */

import { muted } from "../../platform/browser/preferences";
import { answerTo, api, code, thisTable } from "../../platform/net";
import { rememberSeats } from "../../platform/net/cookies";
import { tokenFor } from "../../platform/net/tokens";
import { allowSound, playSound } from "../../platform/sounds";
import { pushAddress, pushObstacle } from "../notifications/push";

/** `ask` leaves it to the player, who alone can tell. Any other but `works` names the words of its advice. */
export interface Outcome {
  state: "works" | "ask" | (string & {});
  /** For the report. It holds no secret. */
  detail?: string;
}

const ARRIVAL_MS = 20_000;

async function sound(): Promise<Outcome> {
  if (muted.peek()) return { state: "muted" };
  if (!(await allowSound())) return { state: "failed", detail: "not allowed" };
  playSound("turn");
  return { state: "ask" };
}

async function buzz(): Promise<Outcome> {
  if (!("vibrate" in navigator)) return { state: "unsupported" };
  return { state: navigator.vibrate([200, 100, 200]) ? "ask" : "failed" };
}

async function screen(): Promise<Outcome> {
  if (!isSecureContext) return { state: "insecure" };
  if (!navigator.wakeLock) return { state: "unsupported" };
  await (await navigator.wakeLock.request("screen")).release();
  return { state: "works" };
}

async function cookie(): Promise<Outcome> {
  await rememberSeats(code.peek());
  const { data, refusal } = await answerTo(api.POST("/api/browser/recall"));
  if (!data) return { state: "unreachable", detail: refusal };
  const isKept = data.tables.some(({ tokens }) => tokens.includes(tokenFor(code.peek()) ?? ""));
  return { state: isKept ? "works" : "failed" };
}

async function notification(): Promise<Outcome> {
  const obstacle = pushObstacle();
  if (obstacle) return { state: obstacle };
  if ((await Notification.requestPermission()) !== "granted") return { state: "denied" };
  const body = await pushAddress();
  if (typeof body === "string") return { state: "unsubscribed", detail: body };
  const service = new URL(body.endpoint).hostname;
  const worker = new BroadcastChannel("notifications");
  const arrival = new Promise<boolean>((resolve) => {
    worker.onmessage = () => resolve(true);
    setTimeout(resolve, ARRIVAL_MS, false);
  }).finally(() => worker.close());
  const { data, refusal } = await answerTo(
    api.POST("/api/tables/{code}/push/trial", { ...thisTable(), body }),
  );
  if (refusal === "too_fast") return { state: "tooOften" };
  if (!data?.taken) return { state: "refused", detail: `${service}: ${data?.reason ?? refusal}` };
  return { state: (await arrival) ? "ask" : "lost", detail: service };
}

export const TRIALS = { sound, buzz, screen, cookie, notification };
export type Trial = keyof typeof TRIALS;
