/** What the two buttons under the prompt do now. */

import type { IconName } from "../../../art";
import type { Picking } from "../../../features/game/ClientModule";
import { can, isOverLimit } from "../../../features/game/model";
import { act, IDLE, type Intent, intend, lift, picks, placed } from "../../../features/game/state";
import { dealsOf } from "../../../features/trade/deals";
import { canDraft, resumeTrade } from "../../../features/trade/draft";
import { askOverLimit } from "../../../platform/browser/preferences";
import type { GameView, Move } from "../../../platform/net";
import { t } from "../../../platform/words";
import { pickingOf } from "./picking";
import { canSpend, cardMove } from "./prompt";

export interface Action {
  name: string;
  label: string;
  key: string;
  icon?: IconName;
  /** Something that did not interrupt the player waits behind it. */
  marked?: boolean;
  /** Left out while the button is disabled. */
  run?: () => void;
}

export interface Buttons {
  secondary: Action;
  primary?: Action;
}

/** The turn in which the question about the hand limit was last put. */
let askedIn = "";

function endTurn(view: GameView): void {
  const turn = `${view.commitment.hash} ${view.turn.number}`;
  const atRisk = isOverLimit(view) && canSpend(view);
  if (atRisk && askOverLimit.peek() && askedIn !== turn) {
    askedIn = turn;
    intend({ kind: "over_limit" });
  } else {
    void act({ do: "end_turn" });
  }
}

const cancel = (run = () => intend(IDLE), label = t("common.cancel")): Action => ({
  name: "cancel",
  label,
  key: "Escape",
  icon: "ui-close",
  run,
});

const confirm = (move: Move | undefined, label = t("game.button.confirm")): Action => ({
  name: "confirm",
  label,
  key: "O",
  icon: "ui-check",
  run: move && (() => void act(move)),
});

function whilePicking({ kind, count, owed, move }: Picking): Buttons {
  const chosen = picks.value;
  const takeBack = () => {
    picks.value = chosen.slice(0, -1);
  };
  const back: Action = { name: "back", label: t("common.back"), key: "Escape", icon: "ui-undo" };
  const label = t(`game.button.${kind}`, { progress: `${chosen.length}/${count}` });
  return {
    secondary: owed ? { ...back, run: chosen.length ? takeBack : undefined } : cancel(),
    primary: confirm(chosen.length === count ? move(chosen) : undefined, label),
  };
}

function atRest(view: GameView): Buttons {
  const run = canDraft(view) ? () => resumeTrade(view) : undefined;
  const marked = dealsOf(view).some(({ unpayable }) => unpayable);
  const secondary: Action = {
    name: "trade",
    label: t("trade.title"),
    key: "T",
    icon: "ui-trade",
    marked,
    run,
  };
  if (can(view, "roll")) {
    const roll = () => void act({ do: "roll" });
    return { secondary, primary: { name: "roll", label: t("game.button.roll"), key: "R", run: roll } };
  }
  if (!can(view, "end_turn")) return { secondary };
  const label = t("game.button.endTurn", { context: view.turn.kind });
  return { secondary, primary: { name: "end_turn", label, key: "E", run: () => endTurn(view) } };
}

export function buttonsOf(view: GameView, intent: Intent): Buttons {
  const [move, another] = placed.value;
  if (move) return { secondary: cancel(lift), primary: another ? undefined : confirm(move) };
  const picking = pickingOf(view, intent);
  if (picking) return whilePicking(picking);
  switch (intent.kind) {
    case "buy":
      return { secondary: cancel(), primary: confirm({ do: "buy_card" }, t("game.button.buy")) };
    case "card":
      return { secondary: cancel(), primary: confirm(cardMove(view, intent), t("game.button.play")) };
    case "cards":
    case "sail":
      return { secondary: cancel() };
    case "over_limit": {
      const run = () => void act({ do: "end_turn" });
      const primary = { name: "end_anyway", label: t("game.button.endAnyway"), key: "O", run };
      return { secondary: cancel(undefined, t("common.back")), primary };
    }
    default:
      return atRest(view);
  }
}
