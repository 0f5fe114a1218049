/** A shortcut presses the control that names it in `aria-keyshortcuts`, so it can do nothing that a click cannot. */

import { useEffect } from "preact/hooks";
import { focusTargets } from "../../../board";
import { IDLE, intend, sheet } from "../../../features/game/state";
import { stored } from "../../../platform/browser/storage";
import { isStowed } from "../../../ui/Stowable";
import { lastInput } from "../turn/input";

export const shortcutsOn = stored("shortcuts", true);

const WITHOUT_CONTROL: Record<string, () => void> = {
  B: focusTargets,
  Escape: () => intend(IDLE),
  "?": () => {
    sheet.value = "keys";
  },
};

function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit && key !== "?") return shiftKey ? `Shift+${digit}` : digit;
  return key.length === 1 ? key.toUpperCase() : key;
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.target instanceof HTMLInputElement) {
    if (event.key === "Escape") event.target.blur();
    return;
  }
  lastInput.value = "keyboard";
  const name = nameOf(event);
  if (event.repeat || (!shortcutsOn.peek() && name !== "Escape" && name !== "?")) return;
  const controls = [...document.querySelectorAll<HTMLElement>(".game [aria-keyshortcuts]:enabled")];
  const control = controls.findLast(
    (each) => each.getAttribute("aria-keyshortcuts") === name && !isStowed(each) && each.offsetParent,
  );
  if (control instanceof HTMLInputElement) control.focus();
  else if (control) control.click();
  else if (WITHOUT_CONTROL[name]) WITHOUT_CONTROL[name]();
  else return;
  event.preventDefault();
}

export function useShortcuts(): void {
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
