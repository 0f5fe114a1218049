import { batch, signal } from "@preact/signals";
import { stored } from "../browser/storage";

/** This browser's seats by table code, oldest first. */
export const tokens = stored<Record<string, string>>("tokens", {});

/** The further seats of those who share this device, by table code. */
export const sharedTokens = stored<Record<string, string[]>>("shared-tokens", {});

/** Who has a shared device in hand. It is not stored, so a page always opens with every hand hidden. */
const inHand = signal<string | null>(null);

/** Every token for a table, the device's owner's first. It is empty unless the device is shared. */
export function sharedAt(code: string): string[] {
  const [own, others = []] = [tokens.value[code], sharedTokens.value[code]];
  return own && others.length > 0 ? [own, ...others] : [];
}

/** The token in use. A shared device has none between two players. */
export function tokenFor(code: string): string | null {
  const shared = sharedAt(code);
  return (shared.length > 0 ? shared.find((token) => token === inHand.value) : tokens.value[code]) ?? null;
}

export function passDevice(token: string | null): void {
  inHand.value = token;
}

function without<Value>(byCode: Record<string, Value>, code: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(byCode).filter(([each]) => each !== code));
}

function keepAll(code: string, [own, ...others]: string[]): void {
  batch(() => {
    tokens.value = { ...without(tokens.peek(), code), ...(own && { [code]: own }) };
    sharedTokens.value = { ...without(sharedTokens.peek(), code), ...(others[0] && { [code]: others }) };
  });
}

export function keepToken(code: string, token: string): void {
  keepAll(code, [token, ...(sharedTokens.peek()[code] ?? [])]);
}

export function keepSharedToken(code: string, token: string): void {
  const own = tokens.peek()[code];
  if (!own) return;
  batch(() => {
    passDevice(tokenFor(code));
    keepAll(code, [own, ...(sharedTokens.peek()[code] ?? []), token]);
  });
}

/** On a shared device, only one seat goes: by default the one in use. */
export function forgetToken(code: string, token = tokenFor(code)): void {
  keepAll(
    code,
    sharedAt(code).filter((each) => each !== token),
  );
}

export function forgetTable(code: string): void {
  keepAll(code, []);
}
