import { RESOURCES, type Resource, ResourceIcon } from "../../art";
import { t } from "../../platform/words";
import { type Cards, countOf, resourceName } from "./cards";

interface ResourceTilesProps {
  /** What the row is for, as a screen reader says it. */
  label: string;
  name: string;
  chosen: Cards;
  /** What there is to choose from, where that has a limit. */
  stock?: Cards | null;
  caption?: (resource: Resource) => string;
  modifier?: string;
  onTap: (resource: Resource) => void;
}

/** The five resources in a row. A tap adds a card. */
export function ResourceTiles({
  label,
  name,
  chosen,
  stock,
  caption,
  modifier = "",
  onTap,
}: ResourceTilesProps) {
  return (
    <fieldset class="tiles" aria-label={label} data-tiles={name} data-repeatable>
      {RESOURCES.map((resource, index) => {
        const count = countOf(chosen, resource);
        return (
          <button
            type="button"
            key={resource}
            class="tile"
            data-face={resource}
            data-count={count}
            data-none={(stock && !countOf(stock, resource)) || undefined}
            aria-keyshortcuts={`${modifier}${index + 1}`}
            onClick={() => onTap(resource)}
          >
            <span class="tile-picture">
              <ResourceIcon resource={resource} size={30} label={caption && resourceName(resource)} />
            </span>
            <span class="tile-caption">{caption?.(resource) ?? resourceName(resource)}</span>
            {count > 0 && (
              <span class="card-count">
                <span class="sr-only">{t("game.chosen")} </span>
                {count}
              </span>
            )}
          </button>
        );
      })}
    </fieldset>
  );
}
