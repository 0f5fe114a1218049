import type { ComponentChildren } from "preact";
import type { GameView } from "../../platform/net";
import type { Scene } from "./model";
import { modules, useModules } from "./modules";

/** Draws a game once the modules that it plays are in use. */
export function WithModules({ names, children }: { names: readonly string[]; children: ComponentChildren }) {
  return useModules(names) ? children : null;
}

/** A board, with the modules' chips above it or beside it if there are any. */
export function WithChips({
  scene,
  view,
  children,
}: {
  scene: Scene;
  view?: GameView;
  children: ComponentChildren;
}) {
  const chips = modules.value.map((module) => module.chip?.(scene, view));
  if (!chips.some(Boolean)) return children;
  return (
    <div class="with-chips">
      <div>
        <div class="module-chips">{chips}</div>
        {children}
      </div>
    </div>
  );
}
