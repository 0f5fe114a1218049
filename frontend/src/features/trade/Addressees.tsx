import { Icon } from "../../art";
import type { GameView } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { inOrder } from "../game/model";
import { amend } from "./draft";
import { Face, Partner } from "./Partner";
import type { Proposal } from "./proposal";

interface AddresseesProps {
  view: GameView;
  proposal: Proposal;
}

function caption({ to, usual, name, sideDeal }: Proposal): string {
  if (sideDeal) return t("trade.side.choose");
  if (to.length === 1) return t("trade.to.one", { name });
  return t(to.length === usual.length ? "trade.to.all" : "trade.to.some");
}

function Choices({ view, proposal }: AddresseesProps) {
  const { to, usual, others, sideDeal } = proposal;
  const seats = inOrder(view).filter((seat) => (sideDeal ? others : usual).includes(seat));
  const toggle = (seat: number) => {
    if (sideDeal) amend({ to: [seat] });
    else if (!to.includes(seat)) amend({ to: [...to, seat] });
    else if (to.length > 1) amend({ to: to.filter((each) => each !== seat) });
  };
  return seats.map((seat) => (
    <button
      type="button"
      key={seat}
      class="addressee"
      aria-pressed={to.includes(seat)}
      disabled={!sideDeal && seats.length === 1}
      data-addressee={seat}
      onClick={() => toggle(seat)}
    >
      <span>
        <Face view={view} seat={seat} size={28} />
        <Partner view={view} seat={seat} />
      </span>
      <Icon name={sideDeal ? "ui-warning" : "ui-check"} size={18} class="tick" />
    </button>
  ));
}

/** In their turn a player asks everyone who is ticked. Out of turn they ask the active player, unless they go aside. */
export function Addressees({ view, proposal }: AddresseesProps) {
  const { others, sideDeal } = proposal;
  const step = (
    <Button
      kind="bare"
      small
      class="trade-link"
      data-action={sideDeal ? "no_side_deal" : "side_deal"}
      onClick={() => amend({ aside: !sideDeal, to: [] })}
    >
      {t(sideDeal ? "common.back" : "trade.side.open")}
    </Button>
  );
  return (
    <fieldset class="addressees" aria-label={t("trade.to.label")} data-aside={sideDeal || undefined}>
      {sideDeal && (
        <div class="trade-warning">
          <p role="alert">{t("trade.side.warning")}</p>
          {step}
        </div>
      )}
      <p class="caption" data-abridged>
        {caption(proposal)}
      </p>
      <div class="addressee-row">
        <Choices view={view} proposal={proposal} />
        {!sideDeal && others.length > 0 && step}
      </div>
    </fieldset>
  );
}
