import { post } from "../messages";
import { hasWords, t } from "../words";

/** The server's reason in the player's language. A newer server may know codes that this page does not. */
export function wordRefusal(code: string): string {
  return t(hasWords(`refusal.${code}`) ? `refusal.${code}` : "refusal.other");
}

export function showRefusal(code: string, { forAnyone = false } = {}): void {
  post({ name: "toast", kind: "reply", text: wordRefusal(code), bad: true, forAnyone });
}
