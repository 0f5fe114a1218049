/** A short tip, the first time that this browser meets each thing. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { can, isMyTurn, isOverLimit } from "../../../features/game/model";
import { modules } from "../../../features/game/modules";
import { dealsOf } from "../../../features/trade/deals";
import { showTips } from "../../../platform/browser/preferences";
import { stored } from "../../../platform/browser/storage";
import type { GameView } from "../../../platform/net";
import { t } from "../../../platform/words";
import { post } from "../../../ui";
import { lastInput } from "../turn/input";

const taught = stored<string[]>("tips-seen", []);

const inStep = (view: GameView, step: GameView["turn"]["step"]) => isMyTurn(view) && view.turn.step === step;

/** The first that applies is shown. Each has its words under `help.tip`. */
const TIPS: Record<string, (view: GameView) => boolean> = {
  order: (view) => view.turn.step === "order" && can(view, "roll"),
  settlement: (view) => inStep(view, "setup_settlement") && view.players[view.seat ?? -1]?.points === 0,
  second: (view) => inStep(view, "setup_settlement") && view.players[view.seat ?? -1]?.points === 1,
  road: (view) => inStep(view, "setup_road"),
  roll: (view) => inStep(view, "roll"),
  discard: (view) => view.turn.step === "discard" && can(view, "discard"),
  shield: (view) => inStep(view, "robber") && view.rules.robber !== "open",
  robber: (view) => inStep(view, "robber"),
  offer: (view) => dealsOf(view).some(({ state }) => state === "offer"),
  build: (view) => inStep(view, "act"),
  card: (view) => inStep(view, "act") && view.cards.length > 0,
  undo: (view) => inStep(view, "act") && can(view, "undo"),
  limit: (view) => inStep(view, "act") && isOverLimit(view),
  keys: (view) => lastInput.value === "keyboard" && view.seat !== null,
};

export function useTips(view: GameView): void {
  const tips = [TIPS, ...modules.value.map((module) => module.tips ?? {})].flatMap((each) =>
    Object.entries(each),
  );
  const due = tips.filter(([, applies]) => applies(view)).map(([name]) => name);
  // One tip for each change in what applies, so that they do not come in a row.
  useEffect(() => {
    const name = due.find((each) => !taught.peek().includes(each));
    if (!name || !showTips.peek() || view.practice === "guided") return;
    const onShown = () => {
      taught.value = [...new Set([...taught.peek(), name])];
    };
    const applies = signal(true);
    const text = t(`help.tip.${name}`, { limit: view.rules.hand_limit });
    post({ name: "tip", kind: "tip", text, onShown }, () => applies.value);
    return () => {
      applies.value = false;
    };
  }, [`${due}`]);
}
