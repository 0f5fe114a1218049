import { Emblem, Icon } from "../../art";
import type { GameView, Schemas } from "../../platform/net";
import { t } from "../../platform/words";
import { inOrder, isMyTurn, seatAt } from "../game/model";
import { amend, draft } from "./draft";

type Template = Schemas["OfferTemplate"];

export const addresseesOf = ({ to, side_deals }: Template): readonly number[] =>
  draft.value.to.length ? draft.value.to : to.filter((seat) => !side_deals.includes(seat));

/** In their turn a player asks everyone, or those they tap. A waiting player asks one seat. */
export function Addressees({ view, template }: { view: GameView; template: Template }) {
  const chosen = addresseesOf(template);
  const { to } = draft.value;
  const toggle = (seat: number) => {
    if (!isMyTurn(view)) amend({ to: [seat] });
    else amend({ to: to.includes(seat) ? to.filter((each) => each !== seat) : [...to, seat] });
  };
  const [only, second] = chosen;
  const everyone = chosen.length === template.to.length && second !== undefined;
  const whom = everyone
    ? t("trade.everyone")
    : second === undefined
      ? seatAt(view.seats, only ?? null).name
      : "";
  return (
    <fieldset class="addressees" aria-label={t("trade.to")}>
      <p>
        {t("trade.to")} <b>{whom}</b>
      </p>
      {inOrder(view)
        .filter((seat) => template.to.includes(seat))
        .map((seat) => {
          const { name, colour } = seatAt(view.seats, seat);
          const risky = template.side_deals.includes(seat);
          const label = risky ? `${name}: ${t("trade.state.side")}` : name;
          return (
            <button
              type="button"
              key={seat}
              class={risky ? "side-deal" : undefined}
              title={label}
              aria-label={label}
              aria-pressed={chosen.includes(seat)}
              data-addressee={seat}
              onClick={() => toggle(seat)}
            >
              <Emblem colour={colour} size={28} class="emblem" />
              <Icon name={risky ? "ui-warning" : "ui-check"} size={16} class={risky ? "risky" : "tick"} />
            </button>
          );
        })}
    </fieldset>
  );
}
