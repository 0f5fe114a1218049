import { Emblem, Icon, type IconName } from "../../art";
import { type GameView, type Move, sendMove } from "../../platform/net";
import { t } from "../../platform/words";
import { classes } from "../../ui";
import { SteadyButton } from "../../ui/SteadyButton";
import { CardRow } from "../game/CardRow";
import type { Cards } from "../game/cards";
import { seatAt } from "../game/model";
import { Name } from "../game/Name";
import { type Deal, dealsOf } from "./deals";
import { openCounter } from "./draft";
import { chooseMutes } from "./mutes";
import { OfferLife } from "./OfferLife";
import { noteRefusal } from "./QuietAnswers";
import { acceptsRisk } from "./sideDeal";
import "./trade.css";

const STATE_ICONS: Record<Deal["state"], IconName> = {
  accepted: "ui-check",
  counter: "ui-trade",
  offer: "ui-trade",
  asking: "ui-trade",
  agreed: "ui-check",
  waiting: "ui-clock",
  declined: "ui-close",
};

export function Terms({ give, get }: { give: Cards; get: Cards }) {
  return (
    <p class="deal-terms">
      <span>
        {t("trade.youGive")} <CardRow cards={give} size={20} spreadUpTo={3} />
      </span>
      <span>
        {t("trade.youGet")} <CardRow cards={get} size={20} spreadUpTo={3} />
      </span>
    </p>
  );
}

interface DealProps {
  view: GameView;
  deal: Deal;
  /** A card has a line of its own for every answer. A row has room for the main two, and a quote has none. */
  form: "row" | "card" | "quote";
  /** Its place in a list, which changes what lies under a finger. */
  position?: number;
  /** Its main button is the screen's gold one. */
  leads?: boolean;
}

function Answers({ view, deal, form, position = 0, leads }: DealProps) {
  const { offer, partner, state, take, decline, withdraw, canCounter, sideDeal } = deal;
  const { name } = seatAt(view.seats, partner);
  const button = (action: string, onPress: () => void, key?: string) => ({
    small: true,
    meaning: `${action} ${offer} ${partner} ${state} ${position}`,
    "data-action": action,
    "aria-keyshortcuts": position === 0 ? key : undefined,
    onPress,
  });
  const iconOnly = (icon: IconName, label: string) => ({
    icon,
    class: "square",
    title: label,
    "aria-label": label,
  });
  const agree = async (move: Move) => {
    if (!sideDeal || (await acceptsRisk("answer", name, deal.give))) await sendMove(move);
  };
  const refuse = (move: Move) => {
    noteRefusal(offer);
    void sendMove(move);
  };
  const answerable = state === "offer" || state === "counter" || state === "asking";
  const cramped = form === "row" && take !== undefined;
  const wordless = form === "row" && iconOnly("ui-close", t("trade.decline"));
  return (
    <div class="deal-answers">
      {answerable && form === "card" && (
        <SteadyButton {...button("mute", chooseMutes)} {...iconOnly("ui-block", t("trade.mute.title"))} />
      )}
      {decline && (
        <SteadyButton
          {...button("decline", () => refuse({ ...decline, rest_of_turn: false }), "N")}
          {...wordless}
        >
          {!wordless && t(answerable ? "trade.decline" : "trade.changeMind")}
        </SteadyButton>
      )}
      {answerable && canCounter && (state !== "counter" || form === "card" || !take) && (
        <SteadyButton
          {...button("counter", () => openCounter(view, offer, deal), "K")}
          kind={state === "asking" ? "sea" : "plain"}
          {...(cramped && iconOnly("ui-trade", t("trade.counter")))}
        >
          {!cramped && t(state === "asking" ? "trade.propose" : "trade.counter")}
        </SteadyButton>
      )}
      {take && (
        <SteadyButton
          {...button(take.do, () => agree(take), "Y")}
          kind={sideDeal ? "danger" : leads ? "primary" : form === "card" ? "sea" : "plain"}
        >
          {t(state === "accepted" ? "trade.close" : "trade.accept")}
        </SteadyButton>
      )}
      {withdraw && !take && form === "card" && (
        <SteadyButton {...button("withdraw", () => sendMove(withdraw))}>{t("trade.withdraw")}</SteadyButton>
      )}
    </div>
  );
}

/** An offer of the player's own that nobody has taken yet, as one card for all who have not answered. */
export function WaitingOffer({ view, deal, form }: DealProps) {
  const silent = dealsOf(view).filter(({ offer, state }) => offer === deal.offer && state === "waiting");
  const [only, second] = silent.map(({ partner }) => seatAt(view.seats, partner).name);
  return (
    <div class={classes("deal", `as-${form}`)} data-deal="waiting">
      <span class="deal-bank">
        <Icon name="ui-clock" size={20} />
      </span>
      <div class="deal-words">
        <p data-abridged>
          <b>
            {second
              ? t("trade.waitsForSeveral", { count: silent.length })
              : t("trade.waitsFor", { name: only })}
          </b>
        </p>
        <Terms give={deal.give} get={deal.get} />
      </div>
      <Answers view={view} deal={deal} form={form} />
    </div>
  );
}

export function DealRow(props: DealProps) {
  const { view, deal, form } = props;
  const { name, colour } = seatAt(view.seats, deal.partner);
  const { state, sideDeal } = deal;
  const isTheirs = !deal.withdraw;
  const word = sideDeal && state !== "declined" ? "side" : deal.unpayable ? "lacking" : state;
  return (
    <div class={classes("deal", `as-${form}`)} data-deal={state} data-word={word}>
      <Emblem colour={colour} size={32} />
      <div class="deal-words">
        <p>
          <Name name={name} abridged />
          <span class="deal-state">
            <Icon name={word === "side" ? "ui-warning" : STATE_ICONS[state]} size={14} />
            {t(`trade.state.${word}`)}
          </span>
          {isTheirs && <OfferLife view={view} maker={deal.partner} />}
        </p>
        {state !== "declined" && <Terms give={deal.give} get={deal.get} />}
      </div>
      {form !== "quote" && <Answers {...props} />}
    </div>
  );
}
