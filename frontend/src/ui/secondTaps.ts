/**
 * A tap does one thing. When a pressed control gives way to something else, that spot takes no press for a moment,
 * so a second tap never lands on what was under a sheet, or on what the first brought up. Other spots, a control that
 * stays where it is, and the keyboard never wait.
 */

import { isStowed } from "./Stowable";
import { SETTLE_MS } from "./useSettled";

/** How far the second tap of two may stray from the first, in pixels. */
const FINGER = 40;

export function ignoreSecondTaps(): void {
  let last: { control: Element; x: number; y: number } | undefined;
  let wary: ReturnType<typeof setTimeout> | undefined;
  let ignoring = false;

  function beWary() {
    clearTimeout(wary);
    wary = setTimeout(() => {
      wary = undefined;
    }, SETTLE_MS);
  }
  // On a slow line the control goes long after its press, just as an impatient finger comes down again.
  const changes = new MutationObserver(() => {
    if (last?.control.isConnected && !isStowed(last.control)) return;
    changes.disconnect();
    beWary();
  });

  function onPress(press: PointerEvent) {
    const { clientX: x, clientY: y } = press;
    ignoring =
      !!wary &&
      !!last &&
      Math.hypot(x - last.x, y - last.y) < FINGER &&
      controlOf(document.elementFromPoint(last.x, last.y)) !== last.control;
    if (ignoring) return press.stopPropagation();
    const control = controlOf(press.target as Element);
    last = control ? { control, x, y } : undefined;
    if (last)
      changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ["data-stowed"] });
  }

  function onClick(click: MouseEvent) {
    // The keyboard's clicks count no presses.
    if (click.detail === 0) return;
    if (ignoring) {
      click.preventDefault();
      click.stopPropagation();
    } else if (last) beWary();
    ignoring = false;
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("click", onClick, true);
}

const controlOf = (element: Element | null) => element?.closest("button, a, label, dialog");
