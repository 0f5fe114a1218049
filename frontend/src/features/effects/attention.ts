/** Reaching a player who is looking elsewhere, and keeping the screen on for one who is not. */

import { effect } from "@preact/signals";
import { BASE } from "../../platform/browser/router";
import { pageNews } from "../../platform/browser/title";
import { awaited } from "../../platform/net";
import { playSound } from "../../platform/sounds";
import { t } from "../../platform/words";

function flagTab(): () => void {
  const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]');
  const href = icon?.href ?? "";
  pageNews.value = t("effects.yourTurn");
  icon?.setAttribute("href", `${BASE}icon-turn.svg`);
  return () => {
    pageNews.value = "";
    icon?.setAttribute("href", href);
  };
}

/** While the table waits for this player, the tab's title and icon say so. A chime marks the start. */
export function callOnMyTurn(): () => void {
  const stopFlag = effect(() => (awaited.value ? flagTab() : undefined));
  const stopChime = awaited.subscribe((waiting) => waiting && playSound("turn"));
  return () => {
    stopFlag();
    stopChime();
  };
}

/** Browsers offer this only over HTTPS, may refuse it to save the battery, and drop it when the tab is hidden. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}
