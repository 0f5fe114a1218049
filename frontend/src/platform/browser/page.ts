/** What the server wrote into the page about itself; empty when it said nothing. */
export function serverNote(name: "build" | "public-url"): string {
  return document.querySelector<HTMLMetaElement>(`meta[name="ostrov-${name}"]`)?.content ?? "";
}
