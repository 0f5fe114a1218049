/**
 * Presses a button as the finger leaves it. The browser's own click follows a pretended mouse, with its hovering
 * and focusing, and takes a frame or two more on a slow phone.
 */

import { hasSlid } from "../../board";
import { isTyping } from "../screen";

let pressed: PointerEvent | null = null;

export const quickTaps = {
  onPointerDown(press: PointerEvent) {
    pressed = press.isPrimary ? press : null;
  },
  onPointerCancel() {
    pressed = null;
  },
  onTouchEndCapture(lift: TouchEvent) {
    const button = (lift.target as Element).closest("button:enabled");
    const finger = lift.changedTouches[0];
    // A touch that stops a scroll cannot be cancelled, and the board takes its own taps.
    // Only the browser's own click puts a phone's keyboard away.
    const spokenFor = !lift.cancelable || button?.closest(".board-surface") || isTyping();
    if (!button || !finger || hasSlid(pressed, finger) || spokenFor) return;
    lift.preventDefault();
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  },
};
