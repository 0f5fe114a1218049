import type { GameView, TableView } from "../net";

/** The names of the modules that a game plays. */
export const modulesOf = ({ modules }: Pick<GameView, "modules">): string[] =>
  Object.entries(modules).flatMap(([name, part]) => (part ? name : []));

/** The same for a table, which in its lobby has only the rules and the map to go by. */
export function modulesAt(view: TableView): string[] {
  if (view.status !== "lobby") return modulesOf(view);
  const hasSea = view.board.hexes.some(({ terrain }) => terrain === "sea" || terrain === "gold");
  return [...(hasSea ? ["sea"] : []), ...view.rules.modules];
}
