/** The targets and barred hexes as buttons, for the keyboard and for screen readers. They are not seen. */

import { useState } from "preact/hooks";
import { t } from "../platform/words";
import type { Chart } from "./chart";
import { type Point, percentIn, pointOf, shapeOf } from "./geometry";
import { notesAt, placeName } from "./naming";
import { byKey, readingOrder } from "./reach";
import { pipsAt } from "./Tip";
import type { Barred, Piece, Place, Target } from "./types";

export interface Choice {
  at: Place;
  point: Point;
  target?: Target;
  /** Why a barred hex cannot be picked. */
  reason?: string;
}

export function choicesOf(chart: Chart, targets: readonly Target[], barred: readonly Barred[]): Choice[] {
  const aim = ({ at, kind }: Target) =>
    kind === "swap" && shapeOf(at) === "edge" ? chart.mooring(at, 61) : pointOf(at);
  return [
    ...targets.map((target) => ({ at: target.at, point: aim(target), target })),
    ...barred.map(({ at, reason }) => ({ at, point: pointOf(at), reason })),
  ].sort(readingOrder);
}

function labelOf(chart: Chart, pieces: readonly Piece[], { at, target, reason }: Choice): string {
  const place = placeName(chart.map, at);
  if (!target) return `${place}: ${reason}`;
  const label = t(`board.target.${target.kind}`, { place });
  if (shapeOf(at) !== "corner") return label;
  return [label, t("board.pips", { count: pipsAt(chart, at) }), notesAt(pieces, at)]
    .filter(Boolean)
    .join(", ");
}

/** Puts the keyboard's focus on the board's targets, if there are any. */
export function focusTargets(): void {
  document.querySelector<HTMLElement>('.board-choice[tabindex="0"]')?.focus({ preventScroll: true });
}

interface ChoicesProps {
  chart: Chart;
  choices: Choice[];
  pieces: readonly Piece[];
  onFocus: (choice: Choice | null) => void;
  onClick: (choice: Choice, event: MouseEvent) => void;
}

/** The group is one stop for Tab, and the arrows move within it. */
export function Choices({ chart, choices, pieces, onFocus, onClick }: ChoicesProps) {
  const [visited, setVisited] = useState<Place | null>(null);
  const stop = choices.find(({ at }) => at === visited) ?? choices.find(({ target }) => target);

  function move(event: KeyboardEvent, from: Choice) {
    const to = byKey(choices, from, event.key);
    if (!to) return;
    event.preventDefault();
    const buttons = (event.currentTarget as HTMLElement).parentElement?.children;
    (buttons?.[choices.indexOf(to)] as HTMLElement | undefined)?.focus({ preventScroll: true });
  }

  return (
    <fieldset class="board-choices" aria-label={t("board.choices")}>
      {choices.map((choice) => (
        <button
          key={choice.at}
          type="button"
          class={`board-choice ${shapeOf(choice.at)}`}
          style={percentIn(chart.box, choice.point)}
          tabIndex={choice === stop ? 0 : -1}
          aria-label={labelOf(chart, pieces, choice)}
          aria-disabled={!choice.target || undefined}
          data-target={choice.target?.at}
          data-kind={choice.target?.kind}
          data-barred={choice.target ? undefined : choice.at}
          onKeyDown={(event) => move(event, choice)}
          onClick={(event) => onClick(choice, event)}
          onFocus={(event) => {
            if (!event.currentTarget.matches(":focus-visible")) return;
            setVisited(choice.at);
            onFocus(choice);
          }}
          onBlur={() => onFocus(null)}
        />
      ))}
    </fieldset>
  );
}
