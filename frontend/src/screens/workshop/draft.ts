/** The drawing with its undo and redo. This browser keeps them, so nothing is lost by a reload or a wrong file. */

import { computed } from "@preact/signals";
import { stored } from "../../platform/browser/storage";
import { type Drawing, firstIsland } from "./drawing";

const MOST_STEPS = 40;
const MOST_SHELVED = 20;

/** `steps[at]` is the drawing. */
const history = stored("workshop", { steps: [firstIsland()], at: 0 });

export const drawing = computed(() => history.value.steps?.[history.value.at] ?? firstIsland());
export const canUndo = computed(() => history.value.at > 0);
export const canRedo = computed(() => history.value.at < history.value.steps.length - 1);

/** With `sameStep`, it is undone together with the change before: a stroke of the brush is one step. */
export function change(next: Drawing, sameStep = false): void {
  const { steps = [], at } = history.peek();
  if (JSON.stringify(next) === JSON.stringify(drawing.peek())) return;
  const kept = [...steps.slice(0, sameStep ? at : at + 1), next].slice(-MOST_STEPS);
  history.value = { steps: kept, at: kept.length - 1 };
}

/** The drawings that made way for one that was opened, the latest first. */
export const shelf = stored<Drawing[]>("workshop-shelf", []);

/** Opens another drawing, and keeps this one. */
export function switchTo(next: Drawing): void {
  const others = [drawing.peek(), ...shelf.peek()];
  const needless = new Set([next, firstIsland()].map((each) => JSON.stringify(each)));
  const byText = new Map(others.map((each) => [JSON.stringify(each), each]));
  shelf.value = [...byText]
    .flatMap(([text, each]) => (needless.has(text) ? [] : each))
    .slice(0, MOST_SHELVED);
  change(next);
}

export function step(by: 1 | -1): void {
  if ((by < 0 ? canUndo : canRedo).peek()) history.value = { ...history.peek(), at: history.peek().at + by };
}
