import type { ComponentChildren } from "preact";
import { Card, RESOURCES, type Resource } from "../../art";
import { t } from "../../platform/words";
import { type Cards, countOf, resourceName } from "../game/cards";
import "./hand.css";

interface HandProps {
  hand: Cards;
  onTap?: (resource: Resource) => void;
  /** Stands after the five resources. */
  children?: ComponentChildren;
}

export function Hand({ hand, onTap, children }: HandProps) {
  return (
    <fieldset class="hand" data-anchor="hand" aria-label={t("game.hand.title")} data-repeatable>
      {RESOURCES.map((resource) => {
        const count = countOf(hand, resource);
        return (
          <button
            type="button"
            key={resource}
            data-anchor={`hand-${resource}`}
            data-count={count}
            disabled={!onTap}
            onClick={() => onTap?.(resource)}
          >
            <Card face={resource} label={resourceName(resource)} count={count} />
            {count === 0 && <span class="sr-only">0</span>}
          </button>
        );
      })}
      {children}
    </fieldset>
  );
}
