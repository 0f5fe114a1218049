import { Icon, ResourceIcon } from "../../art";
import { memoByValue } from "../../ui";
import { type Cards, countOf, kindsIn, size, wordCards } from "./cards";

interface CardRowProps {
  cards: Cards;
  size?: number;
  /** Past this many cards, each resource is drawn once with its count. */
  spreadUpTo?: number;
}

/** A set of cards as small pictures. An empty set is the open side of an offer. */
export const CardRow = memoByValue(({ cards, size: pixels = 18, spreadUpTo = 4 }: CardRowProps) => {
  const spread = size(cards) <= spreadUpTo;
  return (
    <span class="card-row" role="img" aria-label={wordCards(cards)}>
      {size(cards) === 0 && <Icon name="res-any" size={pixels} />}
      {kindsIn(cards).map((resource) => {
        const count = countOf(cards, resource);
        const picture = () => <ResourceIcon resource={resource} size={pixels} />;
        return (
          <span key={resource}>
            {!spread && count > 1 && <b>{count}</b>}
            {Array.from({ length: spread ? count : 1 }, picture)}
          </span>
        );
      })}
    </span>
  );
});
