/** How the player is playing, and the presses that they did not mean. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Via } from "../../../board";
import { overlappingTaps } from "../../../ui/overlappingTaps";
import { isStowed } from "../../../ui/Stowable";

export const lastInput = signal<Via>("mouse");

let clicks = 0;

/** The second click of a double click would land on whatever the first one brought up. */
export const isSecondClick = (): boolean => clicks === 2 && lastInput.peek() === "mouse";

/** The handlers for the screen's root, which see every press before its target does. */
export const pressGuards = {
  ...overlappingTaps,
  onPointerDownCapture(press: PointerEvent) {
    lastInput.value = press.pointerType === "mouse" ? "mouse" : "touch";
  },
  onMouseDownCapture(press: MouseEvent) {
    clicks = press.detail;
  },
  onClickCapture(click: MouseEvent) {
    const repeatable = (click.target as Element).closest("[data-repeatable], input");
    if (click.detail > 0 && isSecondClick() && !repeatable) click.stopPropagation();
  },
  /** A held Enter would roll, and then end the turn. */
  onKeyDownCapture(key: KeyboardEvent) {
    if (key.repeat && key.key === "Enter") {
      key.preventDefault();
      key.stopPropagation();
    }
  },
};

/** A control that has done its job disappears, and the keyboard's focus would fall back to the top of the page. */
export function useFocusKept(): void {
  useEffect(() => {
    // Between two controls the page has no focus, and leaving the first may change it.
    let next: Element | null = null;
    const noteNext = ({ type, relatedTarget }: FocusEvent) => {
      next = type === "blur" ? (relatedTarget as Element | null) : null;
    };
    const watching = new AbortController();
    for (const type of ["blur", "focus"] as const)
      addEventListener(type, noteNext, { capture: true, signal: watching.signal });
    const changes = new MutationObserver(() => {
      const focused = next?.isConnected ? next : document.activeElement;
      if (lastInput.peek() !== "keyboard" || (focused && focused !== document.body && !isStowed(focused)))
        return;
      const homes = [...document.querySelectorAll<HTMLElement>(".game-sheet, .prompt")];
      homes.find((home) => !isStowed(home))?.focus({ preventScroll: true });
    });
    changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ["inert"] });
    return () => {
      watching.abort();
      changes.disconnect();
    };
  }, []);
}
