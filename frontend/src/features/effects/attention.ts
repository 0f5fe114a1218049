/** Reaching a player who is looking elsewhere, and keeping the screen on for one who is not. */

import { effect } from "@preact/signals";
import { buzzes } from "../../platform/browser/preferences";
import { BASE } from "../../platform/browser/router";
import { pageNews } from "../../platform/browser/title";
import { dueQuestions } from "../../platform/messages";
import { awaited, onUpdate } from "../../platform/net";
import { playSound } from "../../platform/sounds";
import { t } from "../../platform/words";
import { mayInterrupt } from "../trade/deals";

/** Milliseconds on and off, so that a hand can tell them apart without looking. */
const BUZZES = { turn: [180], offer: [60, 70, 60], question: [60, 70, 60, 70, 180] };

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

function buzz(why: keyof typeof BUZZES): void {
  // Before the first tap a browser refuses, and logs an error.
  if (buzzes.peek() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZES[why]);
}

/** A phone buzzes for its player's turn, for an offer that is shown to them, and for a question. */
export function buzzWhenNeeded(): () => void {
  let asked: string[] = [];
  const stops = [
    awaited.subscribe((waiting) => waiting && buzz("turn")),
    onUpdate(({ events, view }) => {
      if (view.status !== "playing") return;
      const toMe = events.filter((event) => event.type === "offered" && event.to.includes(view.seat ?? -1));
      if (toMe.some((event) => mayInterrupt(view, event))) buzz("offer");
    }),
    dueQuestions.subscribe((due) => {
      const ids = due.filter(({ kind }) => kind === "question").map(({ id }) => id);
      if (ids.some((id) => !asked.includes(id))) buzz("question");
      asked = ids;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

/** Browsers offer this only over HTTPS, and drop it when the tab is hidden. WebKit grants it only in a tap. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  let isWanted = true;
  function wantAgain() {
    isWanted = true;
  }
  function request() {
    if (!isWanted || document.hidden || !navigator.wakeLock) return;
    isWanted = false;
    lock = navigator.wakeLock.request("screen").then(
      (held) => Object.assign(held, { onrelease: wantAgain }),
      () => void wantAgain(),
    );
  }
  const asking = new AbortController();
  for (const type of ["visibilitychange", "touchend", "click"])
    document.addEventListener(type, request, { capture: true, passive: true, signal: asking.signal });
  request();
  return () => {
    asking.abort();
    lock.then((held) => held?.release());
  };
}
