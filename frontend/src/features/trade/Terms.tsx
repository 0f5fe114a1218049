import { Icon, ResourceIcon } from "../../art";
import { t } from "../../platform/words";
import { memoByValue } from "../../ui";
import { type Cards, countOf, kindsIn, resourceName, size, wordCards } from "../game/cards";

interface TermsProps {
  give: Cards;
  get: Cards;
  /** Whose words stand before each side: the player's in a row, theirs in a heading, or an onlooker's. */
  voice?: "row" | "heading" | "onlooker";
  /** Past this many cards in all, each resource is one card with its count. */
  spreadUpTo?: number;
}

function Side({
  word,
  cards,
  spread,
  named,
}: {
  word: string;
  cards: Cards;
  spread: boolean;
  named: boolean;
}) {
  const faces = kindsIn(cards).flatMap((kind) =>
    Array.from({ length: spread ? countOf(cards, kind) : 1 }, () => kind),
  );
  return (
    <>
      <span class="deal-word">{word}</span>
      <span
        class="deal-cards"
        role="img"
        aria-label={wordCards(cards)}
        style={{ "--cards": faces.length || 1 }}
      >
        {faces.length === 0 && (
          <span class="deal-card" data-face="any">
            <Icon name="res-any" size={40} />
          </span>
        )}
        {faces.map((face, place) => (
          <span key={place} class="deal-card" data-face={face}>
            <ResourceIcon resource={face} size={40} />
            {named && <small>{resourceName(face)}</small>}
            {!spread && countOf(cards, face) > 1 && <b>{countOf(cards, face)}</b>}
          </span>
        ))}
      </span>
    </>
  );
}

/** The two sides of a trade, as cards. An empty side is left open. */
export const Terms = memoByValue(({ give, get, voice = "row", spreadUpTo = 3 }: TermsProps) => {
  const shape = { spread: (size(give) || 1) + (size(get) || 1) <= spreadUpTo, named: voice === "heading" };
  return (
    <p class="deal-terms" data-voice={voice}>
      <Side word={t(`trade.terms.${voice}.give`)} cards={give} {...shape} />
      <Side word={t(`trade.terms.${voice}.get`)} cards={get} {...shape} />
    </p>
  );
});
