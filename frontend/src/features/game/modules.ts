/** The game's modules. Each is fetched only by a page that needs it. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { reloadWhenPossible } from "../../platform/browser/lazy";
import { addWords, type Language } from "../../platform/words";
import type { ClientModule } from "./ClientModule";

interface ModuleSource {
  code(): Promise<ClientModule>;
  words(language: Language): Promise<object[]>;
}

const sources = new Map<string, ModuleSource>();

export function registerModule(name: string, source: ModuleSource): void {
  sources.set(name, source);
}

export const moduleNames = (): string[] => [...sources.keys()];

/** The modules of the game that is on the screen. */
export const modules = signal<readonly ClientModule[]>([]);

/** The first answer that a module gives. */
export function askModules<Answer>(ask: (module: ClientModule) => Answer | undefined): Answer | undefined {
  return modules.value.map(ask).find(Boolean);
}

function loadWords(name: string): Promise<void> {
  return addWords(name, async (language) => sources.get(name)?.words(language) ?? []);
}

/** Fetches these modules' code and words. A name that only a newer server knows is left out. */
export async function loadModules(names: readonly string[]): Promise<ClientModule[]> {
  const code = Promise.all(names.flatMap((name) => sources.get(name)?.code() ?? []));
  await Promise.all([code, ...names.map(loadWords)]);
  return code;
}

/** Whether these modules are fetched and in use. Until then, their game must not be drawn. */
export function useModules(names: readonly string[]): boolean {
  const wanted = names.join();
  const [inUse, setInUse] = useState("");
  useEffect(() => {
    let isCurrent = true;
    loadModules(names).then((loaded) => {
      if (!isCurrent) return;
      if (loaded.length > 0) modules.value = loaded;
      setInUse(wanted);
    }, reloadWhenPossible);
    return () => {
      isCurrent = false;
      if (modules.peek().length > 0) modules.value = [];
    };
  }, [wanted]);
  return inUse === wanted;
}

/** Whether these modules' words are fetched, for a page that explains them and plays none. */
export function useModuleWords(names: readonly string[]): boolean {
  const wanted = names.join();
  const [fetched, setFetched] = useState("");
  useEffect(() => {
    Promise.all(names.map(loadWords)).then(() => setFetched(wanted), reloadWhenPossible);
  }, [wanted]);
  return fetched === wanted;
}
