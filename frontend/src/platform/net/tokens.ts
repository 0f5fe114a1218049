import { batch, signal } from "@preact/signals";
import { stored } from "../browser/storage";

const MOST_SPARE = 8;

/** This browser's seats by table code, oldest first. */
export const tokens = stored<Record<string, string>>("tokens", {});

/** The further seats of those who share this device, by table code. */
const sharedTokens = stored<Record<string, string[]>>("shared-tokens", {});

/** Tokens that the table does not take now, by table code. They work again if the host brings their member back. */
const spareTokens = stored<Record<string, string[]>>("spare-tokens", {});

/** Tokens that were taken off this device, until they have left its cookies too. */
export const forgotten = stored<{ code: string; token: string }[]>("forgotten-tokens", []);

/** Who has a shared device in hand. It is not stored, so a page always opens with every hand hidden. */
const inHand = signal<string | null>(null);

/** The tokens in use at a table, the device's owner's first. */
export function seatsAt(code: string): string[] {
  const own = tokens.value[code];
  return own ? [own, ...(sharedTokens.value[code] ?? [])] : [];
}

export const sparesAt = (code: string): string[] => spareTokens.value[code] ?? [];

export const heldAt = (code: string): string[] => [...seatsAt(code), ...sparesAt(code)];

/** Every table for which this browser holds a token, newest first. Those with only spare ones come last. */
export function knownTables(): string[] {
  return [...new Set([...Object.keys(spareTokens.value), ...Object.keys(tokens.value)].reverse())];
}

/** Every token in use at a table. It is empty unless the device is shared. */
export function sharedAt(code: string): string[] {
  const seats = seatsAt(code);
  return seats.length > 1 ? seats : [];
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

/** Of the tokens that were held before, those that are no longer `seats` become spare, unless they are `gone`. */
function arrange(code: string, seats: string[], gone?: string | null): void {
  const [own, ...others] = new Set(seats);
  const unused = [...sparesAt(code), ...seatsAt(code)].filter((each) => !seats.includes(each));
  const spare = unused.filter((each) => each !== gone).slice(-MOST_SPARE);
  const dropped = unused.filter((each) => !spare.includes(each)).map((token) => ({ code, token }));
  batch(() => {
    spareTokens.value = { ...without(spareTokens.peek(), code), ...(spare[0] && { [code]: spare }) };
    tokens.value = { ...without(tokens.peek(), code), ...(own && { [code]: own }) };
    sharedTokens.value = { ...without(sharedTokens.peek(), code), ...(others[0] && { [code]: others }) };
    if (dropped[0]) forgotten.value = [...forgotten.peek(), ...dropped];
  });
}

/** The seat of the device's owner. The one that it had is spare, unless the player chose to have it `replaced`. */
export function keepToken(code: string, token: string, replaced?: string): void {
  arrange(code, [token, ...seatsAt(code).slice(1)], replaced);
}

/** Further seats on this device. Whoever has it in hand keeps it. */
export function addTokens(code: string, ...more: string[]): void {
  batch(() => {
    passDevice(tokenFor(code) ?? inHand.peek());
    arrange(code, [...seatsAt(code), ...more]);
  });
}

const othersThan = (code: string, token: string | null) => seatsAt(code).filter((each) => each !== token);

/** For a token that the table has refused. */
export function spareToken(code: string, token: string | null): void {
  arrange(code, othersThan(code, token));
}

/** Takes a seat off this device, which only its player may ask for: by default the one in use. */
export function forgetToken(code: string, token = tokenFor(code)): void {
  arrange(code, othersThan(code, token), token);
}
