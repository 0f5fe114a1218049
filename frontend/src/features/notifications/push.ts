/** This device's subscription to a table's notifications. */

import { BASE } from "../../platform/browser/router";
import { answerTo, api } from "../../platform/net/api";
import { code, thisTable } from "../../platform/net/state";
import { tokenFor } from "../../platform/net/tokens";
import type { Schemas } from "../../platform/net/types";
import { language } from "../../platform/words";

export type Obstacle = "insecure" | "install" | "unsupported" | "denied";

/** Why this browser cannot be notified, if it cannot. */
export function pushObstacle(): Obstacle | null {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in globalThis && "serviceWorker" in navigator)) {
    // Only Safari has this, and an iPhone's has no push until the page is on the Home Screen.
    return "standalone" in navigator && !navigator.standalone ? "install" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : null;
}

const bytesOf = (base64url: string) =>
  Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));

async function browserSubscription(serverKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register(`${BASE}sw.js`);
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytesOf(serverKey);
  const old = await pushManager.getSubscription();
  const oldKey = new Uint8Array(old?.options.applicationServerKey ?? applicationServerKey.buffer);
  // A subscription is tied to one key, and the server may have been given another database since.
  if (`${oldKey}` !== `${applicationServerKey}`) await old?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Where this browser can be notified, or else a refusal's code. */
export async function pushAddress(): Promise<Schemas["NewSubscription"] | string> {
  const key = await answerTo(api.GET("/api/tables/{code}/push", thisTable()));
  if (!key.data) return key.refusal;
  const subscription = await browserSubscription(key.data.key).catch(() => null);
  if (!subscription) return "push_failed";
  return { ...(subscription.toJSON() as Schemas["NewSubscription"]), language: language.peek() };
}

/** `sw.js` reads these notes when the browser changes its address. A note has only the end of its seat's token. */
async function noteForWorker(isNotified: boolean): Promise<void> {
  const [table, token] = [code.peek(), tokenFor(code.peek())];
  const [notes, name] = [await caches.open("notified"), `${BASE}${table}/${token?.slice(-4)}`];
  await (isNotified ? notes.put(name, new Response(language.peek())) : notes.delete(name));
}

/** Resolves with a refusal's code, if any. It can be repeated, which renews the address and the language. */
export async function subscribe(): Promise<string | undefined> {
  const table = thisTable();
  const body = await pushAddress();
  if (typeof body === "string") return body;
  noteForWorker(true).catch(reportError);
  return (await answerTo(api.PUT("/api/tables/{code}/push", { ...table, body }))).refusal;
}

export async function unsubscribe(): Promise<string | undefined> {
  noteForWorker(false).catch(reportError);
  return (await answerTo(api.DELETE("/api/tables/{code}/push", thisTable()))).refusal;
}
