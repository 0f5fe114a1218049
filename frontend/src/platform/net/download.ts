import { BASE } from "../browser/router";
import { clearRefusal, showRefusal } from "./refusals";
import { ticketFor } from "./tickets";

/** Some browsers read the file a while after the click. */
const KEEP_MS = 60_000;

export function save(file: Blob, fileName: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Saves one of a table's files. A plain link would not carry the token that a closed table asks for. */
export async function download(code: string, route: string, fileName: string): Promise<void> {
  const token = ticketFor(code);
  clearRefusal();
  try {
    const response = await fetch(`${BASE}api/tables/${code}/${route}`, {
      headers: token ? { Authorization: `Bearer ${token}` } : {},
    });
    if (!response.ok) return showRefusal((await response.json()).code);
    save(await response.blob(), fileName);
  } catch {
    showRefusal("unreachable");
  }
}
