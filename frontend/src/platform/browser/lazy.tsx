import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

const RETRY_MS = 2000;

/** Whether the server answers again, in which case a reload brings its current files. */
function serverAnswers(): Promise<boolean> {
  return fetch(location.href, { cache: "no-store" }).then(
    (response) => response.status < 500,
    () => false,
  );
}

/** Some of the page's code did not come, and the server does not answer. */
const serverLost = signal(false);

/** A browser never retries a module that failed to load, so only a reload can fetch it again. */
export function reloadWhenPossible(): void {
  void serverAnswers().then((answers) => {
    serverLost.value = !answers;
    setTimeout(async () => ((await serverAnswers()) ? location.reload() : reloadWhenPossible()), RETRY_MS);
  });
}

/**
 * A component whose code is fetched when it is first drawn, or earlier through `preload`.
 * `Unreachable` is drawn in its place while the server cannot be reached.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Unreachable?: ComponentType,
) {
  const loaded = signal<ComponentType<Props> | null>(null);
  let started = false;
  function preload(): void {
    if (started) return;
    started = true;
    load().then((component) => {
      loaded.value = component;
    }, reloadWhenPossible);
  }
  function Lazy(props: Props) {
    preload();
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    return serverLost.value && Unreachable ? <Unreachable /> : null;
  }
  return Object.assign(Lazy, { preload });
}
