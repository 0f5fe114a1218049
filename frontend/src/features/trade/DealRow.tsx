import { Icon, type IconName } from "../../art";
import { type GameView, type Move, sendMove } from "../../platform/net";
import { t } from "../../platform/words";
import { classes } from "../../ui";
import { SteadyButton } from "../../ui/SteadyButton";
import { refusalOf } from "../birds/reasons";
import { seatAt } from "../game/model";
import { type Deal, dealsOf } from "./deals";
import { openCounter } from "./draft";
import { chooseMutes } from "./mutes";
import { OfferLife } from "./OfferLife";
import { Face, Partner, State } from "./Partner";
import { noteRefusal } from "./QuietAnswers";
import { acceptsRisk } from "./sideDeal";
import { Terms } from "./Terms";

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
      {withdraw && !take && (
        <SteadyButton {...button("withdraw", () => sendMove(withdraw))}>{t("trade.withdraw")}</SteadyButton>
      )}
    </div>
  );
}

/** An offer of the player's own that nobody has taken yet, as one card for all who have not answered. */
export function WaitingOffer({ view, deal, form, position }: DealProps) {
  const silent = dealsOf(view).filter(({ offer, state }) => offer === deal.offer && state === "waiting");
  const [only, second] = silent.map(({ partner }) => seatAt(view.seats, partner).name);
  return (
    <div class={classes("deal", `as-${form}`)} data-deal="waiting">
      <span class="deal-sign">
        <Icon name="ui-clock" size={20} />
      </span>
      <div class="deal-head" data-abridged>
        <b>
          {second
            ? t("trade.waitsForSeveral", { count: silent.length })
            : t("trade.waitsFor", { name: only })}
        </b>
      </div>
      <Terms give={deal.give} get={deal.get} />
      <Answers view={view} deal={deal} form={form} position={position} />
    </div>
  );
}

export function DealRow(props: DealProps) {
  const { view, deal, form } = props;
  const { offer, partner, state, sideDeal } = deal;
  const isTheirs = !deal.withdraw;
  // These stand under the offer's own cards, and need not repeat them.
  const isBare = state === "declined" || state === "waiting";
  const word = sideDeal && state !== "declined" ? "side" : deal.unpayable ? "lacking" : state;
  const reason = state === "declined" ? refusalOf(view, offer, partner) : undefined;
  const mood = reason?.spoken ? "cross" : state === "accepted" ? "pleased" : undefined;
  return (
    <div class={classes("deal", `as-${form}`)} data-deal={state} data-side={word === "side" || undefined}>
      <Face view={view} seat={partner} size={32} mood={mood} />
      <div class="deal-head">
        <Partner view={view} seat={partner} />
        <State word={word}>
          {isTheirs && state !== "counter" && <OfferLife view={view} maker={partner} />}
        </State>
      </div>
      {reason && <p class={classes("deal-reason", reason.spoken && "spoken")}>{reason.text}</p>}
      {!isBare && <Terms give={deal.give} get={deal.get} />}
      {!isBare && form !== "quote" && <Answers {...props} />}
    </div>
  );
}
