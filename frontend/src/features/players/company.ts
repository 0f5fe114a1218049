import { type GameView, presence } from "../../platform/net";
import type { Company } from "./standing";

/** The live table's players, as this viewer sees them. */
export function companyOf(view: GameView): Company {
  const held = view.cards.find(({ card }) => card === "victory_point")?.count;
  return {
    scene: view,
    me: view.seat,
    hidden: view.players.map((_, seat) => (seat === view.seat ? held : 0)),
    live: { seats: view.seats, away: presence.value?.away ?? [], clock: view.clock },
  };
}
