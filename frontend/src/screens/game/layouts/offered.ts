import { isMyTurn } from "../../../features/game/model";
import { intent } from "../../../features/game/state";
import { pressingDeals } from "../../../features/trade/deals";
import type { GameView } from "../../../platform/net";

/** In another's turn an offer has the place of the build list, unless the player is asked to choose something there. */
export const isOffered = (view: GameView) =>
  !isMyTurn(view) && intent.value.kind === "idle" && pressingDeals(view).length > 0;
