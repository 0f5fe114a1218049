import { signal } from "@preact/signals";

/** False while the tab is in the background, or the phone is locked. */
export const pageVisible = signal(!globalThis.document?.hidden);

globalThis.document?.addEventListener("visibilitychange", () => {
  pageVisible.value = !document.hidden;
});
