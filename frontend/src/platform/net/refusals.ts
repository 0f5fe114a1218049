import { post } from "../messages";
import { hasWords, t } from "../words";

/** The server's reason in the player's language. A newer server may know codes that this page does not. */
export function wordRefusal(code: string): string {
  return t(hasWords(`refusal.${code}`) ? `refusal.${code}` : "refusal.other");
}

let closeLatest: (() => void) | undefined;

export function showRefusal(code: string, { forAnyone = false } = {}): void {
  closeLatest = post({ name: "toast", kind: "reply", text: () => wordRefusal(code), bad: true, forAnyone });
}

/** A refusal answers the try before, so it must not stand over a later one. */
export function clearRefusal(): void {
  closeLatest?.();
}

/** For a request that the player made: why it was refused, or else that it no longer is. */
export function showOutcome(refusal: string | undefined): void {
  if (refusal) showRefusal(refusal);
  else clearRefusal();
}
