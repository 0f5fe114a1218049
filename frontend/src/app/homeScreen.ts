/**
 * Safari gives a Home Screen copy storage of its own. So the manifest's start address carries this browser's
 * seats, after a `#`: they never reach the server, nor the address bar of the page that was added.
 */

import { effect } from "@preact/signals";
import { pathname } from "../platform/browser/history";
import { stored } from "../platform/browser/storage";
import { sharedTokens, tokens } from "../platform/net/tokens";

const MARK = "#seats=";

/** Every launch brings the same address, and a seat that was left since must not come back. */
const adopted = stored("seats-adopted", false);

export function adoptSeats(): void {
  if (!location.hash.startsWith(MARK)) return;
  const carried = decodeURIComponent(location.hash.slice(MARK.length));
  history.replaceState(null, "", location.pathname);
  if (adopted.peek()) return;
  const [own, shared] = JSON.parse(carried);
  tokens.value = { ...own, ...tokens.peek() };
  sharedTokens.value = { ...shared, ...sharedTokens.peek() };
  adopted.value = true;
}

export async function carrySeatsInManifest(): Promise<void> {
  const link = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  if (!link) return;
  const { href } = link;
  const manifest = await (await fetch(href)).json();
  // A manifest in a data: address has nothing for its own addresses to be relative to.
  const whole = (address: string) => new URL(address, href).href;
  const icons = manifest.icons.map((icon: { src: string }) => ({ ...icon, src: whole(icon.src) }));
  effect(() => {
    const seats = encodeURIComponent(JSON.stringify([tokens.value, sharedTokens.value]));
    const own = { icons, scope: whole("."), start_url: whole(`${pathname.value}${MARK}${seats}`) };
    link.href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify({ ...manifest, ...own }))}`;
  });
}
