import { effect, signal } from "@preact/signals";

/** The screen's name in the browser's tab, and the news that goes before it, such as "Your turn". */
export const pageName = signal("");
export const pageNews = signal("");

effect(() => {
  const title = [pageNews.value, pageName.value, "Ostrov"].filter(Boolean).join(" · ");
  if (globalThis.document) document.title = title;
});
