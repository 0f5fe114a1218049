import { DEV_ICONS, Icon, type IconName } from "./Icon";
import type { DevCard, Resource } from "./names";

/** `resource` and `development` are the two backs; `any` is a card left open in an offer. */
export type CardFace = Resource | DevCard | "resource" | "development" | "any";

const OTHER_FACES: Partial<Record<CardFace, IconName>> = {
  ...DEV_ICONS,
  resource: "back-resource",
  development: "back-dev",
};

const faceIcon = (face: CardFace): IconName => OTHER_FACES[face] ?? `res-${face as Resource}`;

interface CardProps {
  face: CardFace;
  label?: string;
  /** Shown as a badge and a stack; 0 draws the empty place. */
  count?: number;
}

/** A playing card. Its size comes from `--card-width` and `--card-height`. */
export function Card({ face, label, count }: CardProps) {
  return (
    <span class="card" data-face={face} data-empty={count === 0 || undefined}>
      {count !== undefined && count > 2 && <span class="card-sheet card-third" />}
      {count !== undefined && count > 1 && <span class="card-sheet card-second" />}
      <span class="card-sheet">
        <span class="card-picture">
          <Icon name={faceIcon(face)} />
        </span>
        {label && <span class="card-label">{label}</span>}
      </span>
      {!!count && <span class="card-count">{count}</span>}
    </span>
  );
}

/** A card the size of an icon: the bank's stock, a played card, a card in flight. */
export function MiniCard({ face, size = 20, label }: { face: CardFace; size?: number; label?: string }) {
  return (
    <span class="mini-card" data-face={face} title={label}>
      <Icon name={faceIcon(face)} size={size} label={label} />
    </span>
  );
}
