import { effect } from "@preact/signals";
import { delayUntil } from "../browser/delay";
import { serverNote } from "../browser/page";
import { stored } from "../browser/storage";
import type { Outbox } from "./outbox";

const CALM_MS = 10_000;

const reloadedAt = stored("reloaded-at", 0);

/** After an upgrade of the server, fetches its new client, once every command has been answered. */
export function reloadIfOutdated(serverBuild: string, outbox: Outbox): void {
  const pageBuild = serverNote("build");
  if (!pageBuild || !serverBuild || pageBuild === serverBuild) return;
  // While old and new servers share an address, the reload may bring the old page again.
  const calm = delayUntil(reloadedAt.value + CALM_MS, CALM_MS);
  setTimeout(() => {
    effect(() => {
      if (outbox.waiting.value.length > 0) return;
      reloadedAt.value = Date.now();
      location.reload();
    });
  }, calm);
}
