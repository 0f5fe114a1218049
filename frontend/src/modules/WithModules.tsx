import type { ComponentChildren } from "preact";
import { useModules } from ".";

/** Draws a game once the modules that it plays are in use. */
export function WithModules({ names, children }: { names: readonly string[]; children: ComponentChildren }) {
  return useModules(names) ? children : null;
}
