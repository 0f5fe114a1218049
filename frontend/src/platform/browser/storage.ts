import { type Signal, signal } from "@preact/signals";

const PREFIX = "ostrov.";

const kindOf = (value: unknown) => Object.prototype.toString.call(value);

/** Reading throws where storage is switched off, and anything at all may have been left under a key. */
function read<T>(key: string, fallback: T): T {
  try {
    const value = JSON.parse(localStorage.getItem(key) ?? "null");
    return fallback === null || kindOf(value) === kindOf(fallback) ? value : fallback;
  } catch {
    return fallback;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is full or switched off: the value still lasts as long as the page.
  }
}

/** A signal that this browser remembers, and that its other tabs follow. */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const key = PREFIX + name;
  let saved = read(key, fallback);
  const value = signal(saved);
  value.subscribe((next) => {
    if (next === saved) return;
    saved = next;
    write(key, next);
  });
  const follow = () => {
    saved = read(key, saved) ?? saved;
    value.value = saved;
  };
  globalThis.addEventListener?.("storage", (event) => event.key === key && follow());
  // A page that comes back from the browser's history has missed the other tabs' events.
  globalThis.addEventListener?.("pageshow", (event) => event.persisted && follow());
  return value;
}
