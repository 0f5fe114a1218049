import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { refusalOf } from "../birds/reasons";
import { inOrder, type Offer, seatAt } from "../game/model";
import { Face, State } from "./Partner";
import { Terms } from "./Terms";

/** With more replies than this, an emblem has to stand for a name. */
const MOST_NAMED = 3;

function answerOf({ accepted, declined, countered }: Offer, seat: number) {
  if (accepted.includes(seat)) return "accepted";
  if (countered.includes(seat)) return "counter";
  return declined.includes(seat) ? "declined" : "waiting";
}

function OpenOffer({ view, offer }: { view: GameView; offer: Offer }) {
  const { id, seat, give, get, to, counters, side_deal } = offer;
  const isNamed = to.length <= MOST_NAMED;
  return (
    <li class="open-offer panel" data-offer={id}>
      <Face view={view} seat={seat} size="1.9em" />
      <div class="open-offer-maker">
        <b class="serif" data-abridged>
          {seatAt(view.seats, seat).name}
        </b>
        <State word={side_deal ? "side" : counters === null ? "offer" : "counter"} />
      </div>
      <Terms give={give} get={get} voice="onlooker" spreadUpTo={2} />
      <ul data-named={isNamed}>
        {inOrder(view)
          .filter((each) => to.includes(each))
          .map((each) => (
            <li key={each} data-reply={answerOf(offer, each)}>
              <Face view={view} seat={each} size="1.4em" />
              <b class={isNamed ? undefined : "sr-only"} data-abridged>
                {seatAt(view.seats, each).name}
              </b>
              <State word={answerOf(offer, each)} />
              {isNamed && <small data-abridged>{refusalOf(view, id, each)?.text}</small>}
            </li>
          ))}
      </ul>
    </li>
  );
}

/** Offers as a whole room follows them: who gives what for what, and what each of the others has said. */
export function OpenOffers({ view, offers }: { view: GameView; offers: readonly Offer[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ul class="open-offers" aria-label={t("trade.offers")} tabIndex={0}>
      {offers.map((offer) => (
        <OpenOffer key={offer.id} view={view} offer={offer} />
      ))}
    </ul>
  );
}
