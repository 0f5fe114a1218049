import type { GameView } from "../../platform/net";

/** The names of the modules that a game plays. */
export const modulesOf = ({ modules }: Pick<GameView, "modules">): string[] =>
  Object.entries(modules).flatMap(([name, part]) => (part ? name : []));
