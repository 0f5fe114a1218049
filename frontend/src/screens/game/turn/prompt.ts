/** The one line that says what to do now, or whom the table waits for. */

import { size } from "../../../features/game/cards";
import { can, isExtraTurn, isMyTurn, legalOf, seatAt, waitsFor } from "../../../features/game/model";
import { askModules, modules } from "../../../features/game/modules";
import type { Intent, Placement } from "../../../features/game/state";
import type { GameView } from "../../../platform/net";
import { listOf, t } from "../../../platform/words";
import { pickingOf } from "./picking";
import { piecesShown } from "./placing";

/** More letters than this do not fit the line, so the names give way to their number. */
const NAMES_ROOM = 30;

function named(view: GameView, seats: readonly number[]) {
  const all = listOf(seats.map((seat) => seatAt(view.seats, seat).name));
  const count = seats.length;
  return { count, names: count > 1 && all.length > NAMES_ROOM ? t("game.wait.several", { count }) : all };
}

function aboutPlace(view: GameView, move: Placement, choices: number): string {
  if (choices > 1) return "victim" in move ? t("game.ask.victim") : t("game.ask.roadOrShip");
  if ("victim" in move && move.victim != null) {
    return t("game.ask.rob", { name: seatAt(view.seats, move.victim).name });
  }
  return t(`game.ask.${move.do}`);
}

function aboutIntent(view: GameView, intent: Intent): string | null {
  switch (intent.kind) {
    case "buy":
      return t("game.ask.buy");
    case "cards":
      return t("game.prompt.whichCard");
    case "card":
      return cardMove(view, intent) ? t(`game.ask.${intent.card}`) : t(`common.card.${intent.card}`);
    case "over_limit":
      return t("game.ask.overLimit", { count: size(view.hand) });
    case "build":
      return piecesShown(view, intent).includes(intent.piece) ? t(`game.prompt.place.${intent.piece}`) : null;
    default:
      return null;
  }
}

/** The move that plays the chosen card, if it can be played and needs no resources named. */
export function cardMove(view: GameView, intent: Intent) {
  const moves = legalOf(view, "play_knight", "play_road_building");
  return moves.find((move) => intent.kind === "card" && move.do === `play_${intent.card}`);
}

const canPlayCard = (view: GameView): boolean =>
  can(view, "play_knight", "play_road_building", "play_discoveries", "play_monopoly");

export const canSpend = (view: GameView): boolean =>
  can(view, "buy_card") || view.legal.some((move) => move.do.startsWith("build_"));

/** What the modules let the player do in this step, if they offer anything out of the ordinary. */
function chancesOf(view: GameView): string | undefined {
  const chances = modules.value.flatMap((module) => module.chance?.(view) ?? []);
  if (chances.length === 0) return;
  return t("game.prompt.chance", { context: view.turn.step, chances: listOf(chances, "disjunction") });
}

function aboutActing(view: GameView, intent: Intent): string {
  if (isExtraTurn(view)) return t(`game.prompt.${view.turn.kind}`);
  if (piecesShown(view, intent).length) return t("game.prompt.build");
  return t(can(view, "buy_card") ? "game.prompt.buy" : "game.prompt.trade");
}

function myTask(view: GameView, intent: Intent): string {
  const { step, waiting } = view.turn;
  const me = view.players[view.seat ?? -1];
  const ships = can(view, "build_ship") ? (can(view, "build_road") ? "either" : "ship") : "road";
  switch (step) {
    case "order":
      return t(me?.order_rolls.length ? "game.prompt.tie" : "game.prompt.order");
    case "setup_settlement":
      return t(me?.points ? "game.prompt.secondSettlement" : "game.prompt.firstSettlement");
    case "setup_road":
      return t(`game.prompt.start.${ships}`);
    case "free_road":
      return t(`game.prompt.free.${ships}`, { left: waiting[0]?.count });
    case "roll":
      return chancesOf(view) ?? t(canPlayCard(view) ? "game.prompt.rollOrPlay" : "game.prompt.roll");
    case "act":
      return chancesOf(view) ?? aboutActing(view, intent);
    default:
      return t(`game.prompt.${step}`, { count: waiting.find(({ seat }) => seat === view.seat)?.count });
  }
}

function othersTask(view: GameView): string {
  const { step, kind, waiting } = view.turn;
  const { names, count } = named(
    view,
    waiting.map(({ seat }) => seat),
  );
  const extra = step === "act" && isExtraTurn(view);
  return t(`game.wait.${extra ? kind : step}`, { names, count });
}

export function promptOf(view: GameView, intent: Intent, placed: readonly Placement[]): string {
  if (view.stopped_by?.too_early) return t("result.void");
  if (view.winners.length) return t("game.prompt.won", named(view, view.winners));
  if (view.paused !== null) return t("game.prompt.paused");
  if (placed[0]) return aboutPlace(view, placed[0], placed.length);
  const ofModule = askModules((module) => module.prompt?.(view, intent));
  if (ofModule) return ofModule;
  const picking = pickingOf(view, intent);
  if (picking) return t(`game.prompt.${picking.kind}`, { count: picking.count });
  return aboutIntent(view, intent) ?? (waitsFor(view, view.seat) ? myTask(view, intent) : othersTask(view));
}

/** The few words at the top of a phone. */
export function headlineOf(view: GameView): string {
  const { kind, round, step } = view.turn;
  if (step === "over") return t("game.turn.over");
  if (view.seats[view.seat ?? -1]?.stand_in) return t("table.standIn.headline");
  if (isMyTurn(view)) return t(isExtraTurn(view) ? `game.turn.${kind}` : "game.turn.mine");
  if (view.turn.turns_left != null && view.turn.turns_left < view.players.length) return t("game.turn.last");
  return round ? t("game.turn.round", { round }) : t("game.turn.setup");
}
