/** The browser's history: an entry for each screen, and above it one for each open sheet, so that Back closes the sheet. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export const pathname = signal(globalThis.location?.pathname);

/** What closes each open sheet, the lowest first. */
const sheets: { current: () => void }[] = [];
/** How many sheets the current entry stands for. */
let depth = 0;
/** The address to show. Leaving a sheet's entry must not bring an older one back. */
let address = "";
let nextScreen: string | null = null;
/** `history.go` takes effect later, and nothing may be written meanwhile. */
let going = false;

function matchHistory(): void {
  if (going) return;
  const wanted = nextScreen === null ? sheets.length : 0;
  if (depth > wanted) {
    going = true;
    history.go(wanted - depth);
    return;
  }
  if (nextScreen !== null) {
    address = nextScreen;
    nextScreen = null;
    history.pushState({ depth }, "", address);
  } else if (location.href !== address || !history.state) history.replaceState({ depth }, "", address);
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  pathname.value = location.pathname;
}

export function navigate(to: string, { replace = false } = {}): void {
  const { href } = new URL(to, location.href);
  if (replace) address = href;
  else nextScreen = href;
  matchHistory();
}

function onPopState({ state }: PopStateEvent): void {
  const before = depth;
  depth = state?.depth ?? 0;
  // An entry without a state is an address that was typed in.
  const leftSheet = going || (state && depth < before && location.pathname === pathname.peek());
  if (!leftSheet) address = location.href;
  if (!going) for (const close of sheets.splice(depth).reverse()) close.current();
  going = false;
  matchHistory();
}

export function followHistory(): void {
  // A page that is reloaded has no sheet open, whatever its entry says.
  depth = history.state?.depth ?? 0;
  address = location.href;
  addEventListener("popstate", onPopState);
  matchHistory();
}

/** While `open`, Back calls `close` and stays on the screen. */
export function useBackCloses(close: () => void, open = true): void {
  const sheet = useRef(close);
  sheet.current = close;
  useLayoutEffect(() => {
    if (!open) return;
    // After the whole render, so that a sheet which replaces another takes over its entry.
    queueMicrotask(matchHistory);
    sheets.push(sheet);
    return () => {
      queueMicrotask(matchHistory);
      if (sheets.includes(sheet)) sheets.splice(sheets.indexOf(sheet), 1);
    };
  }, [open]);
}
