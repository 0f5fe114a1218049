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
const applying = signal<string[]>([]);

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

/** A module's tips come first and push aside no others, as it must be explained before the choice that it changes. */
export function tipsToShow(view: GameView, seen: readonly string[]): { slot: string; name: string }[] {
  return [...modules.value.map((module) => module.tips ?? {}), TIPS].flatMap((tips) => {
    const name = Object.keys(tips).find((each) => !seen.includes(each) && tips[each]?.(view));
    return name ? { slot: tips === TIPS ? "tip" : `tip-${name}`, name } : [];
  });
}

export function useTips(view: GameView): void {
  const tips = [TIPS, ...modules.value.map((module) => module.tips ?? {})].flatMap(Object.entries);
  const due = tips.filter(([, applies]) => applies(view)).map(([name]) => name);
  // Only when what applies has changed, so that they do not come in a row. Each stays while it applies.
  useEffect(() => {
    applying.value = due;
    if (!showTips.peek() || view.practice === "guided") return;
    for (const { slot, name } of tipsToShow(view, taught.peek())) {
      const onShown = () => {
        taught.value = [...new Set([...taught.peek(), name])];
      };
      const text = () =>
        t(`help.tip.${name}`, { limit: t("common.cards", { count: view.rules.hand_limit }) });
      post({ name: slot, kind: "tip", text, onShown }, () => applying.value.includes(name));
    }
  }, [`${due}`]);
  useEffect(
    () => () => {
      applying.value = [];
    },
    [],
  );
}
