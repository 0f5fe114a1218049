import { type GameView, sendMove } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button, IconButton } from "../../ui";
import { SteadyButton } from "../../ui/SteadyButton";
import { Stowable } from "../../ui/Stowable";
import { holds, same, size } from "../game/cards";
import { isMyTurn, legalOf, seatAt } from "../game/model";
import { SheetFrame } from "../game/SheetFrame";
import { closeSheet, sheet } from "../game/state";
import { Addressees, addresseesOf } from "./Addressees";
import { BankRow } from "./BankRow";
import { Composer } from "./Composer";
import { DealRow } from "./DealRow";
import { dealsOf } from "./deals";
import { amend, draft } from "./draft";
import { MuteDialog } from "./MuteDialog";
import { chooseMutes, choosingMutes, muteOf } from "./mutes";
import { useTradeNews } from "./news";
import { QuietAnswers } from "./QuietAnswers";
import { acceptsRisk } from "./sideDeal";
import { useTradeUpkeep } from "./upkeep";

/** Where the draft would go, and whether it is there already. */
function proposalOf(view: GameView) {
  const { give, get, counters } = draft.value;
  const [template] = legalOf(view, "offer");
  if (!template) return null;
  const answered = view.offers.find(({ id }) => id === counters);
  const to = answered ? [answered.seat] : [...addresseesOf(template)].sort();
  const sideDeal = to.some((seat) => template.side_deals.includes(seat));
  const sent = view.offers.find(
    (offer) =>
      offer.seat === view.seat && same(offer.give, give) && same(offer.get, get) && `${offer.to}` === `${to}`,
  );
  const sides = Math.sign(size(give)) + Math.sign(size(get));
  const complete = sides >= (sideDeal || answered ? 2 : 1) && holds(view.hand, give);
  const { name } = seatAt(view.seats, to[0] ?? null);
  return { template, answered, to, name, sideDeal, sent, complete };
}

type Proposal = NonNullable<ReturnType<typeof proposalOf>>;

function SendButton({ view, proposal, leads }: { view: GameView; proposal: Proposal; leads: boolean }) {
  const { answered, to, name, sideDeal, sent, complete } = proposal;
  const { give, get } = draft.value;
  if (sent) {
    const withdraw = () => sendMove({ do: "withdraw_offer", offer: sent.id });
    return (
      <SteadyButton meaning="withdraw" data-action="withdraw" onPress={withdraw}>
        {t("trade.withdraw")}
      </SteadyButton>
    );
  }
  const send = async () => {
    if (sideDeal && !(await acceptsRisk(answered ? "answer" : "offer", name, give))) return;
    const made = await sendMove(
      answered ? { do: "counter_offer", offer: answered.id, give, get } : { do: "offer", give, get, to },
    );
    if (!made) return;
    // The player may have begun another while this one was on its way.
    if (same(draft.peek().give, give) && same(draft.peek().get, get)) amend({ sent: true });
    if (!isMyTurn(view)) closeSheet();
  };
  const open = complete && (size(give) ? !size(get) && "askWhat" : "askWho");
  return (
    <SteadyButton
      kind={sideDeal ? "danger" : leads ? "primary" : "plain"}
      meaning={`offer ${answered?.id} ${view.turn.seat}`}
      ownKey
      data-action="offer"
      aria-keyshortcuts="O"
      disabled={!complete}
      onPress={send}
    >
      {t(`trade.send.${answered ? "counter" : open || "offer"}`)}
    </SteadyButton>
  );
}

function TradeForm({ view }: { view: GameView }) {
  const proposal = proposalOf(view);
  const all = dealsOf(view);
  const answered = all.find(({ offer }) => offer === proposal?.answered?.id);
  // A refusal shows no terms, so it stands only under the offer that was refused.
  const deals = all.filter(
    (deal) => deal !== answered && (deal.state !== "declined" || deal.offer === proposal?.sent?.id),
  );
  const muted = view.seats.filter((_, seat) => muteOf(view, seat) !== "off").map(({ name }) => name);
  const closable = deals[0]?.state === "accepted";
  const choosing = proposal && !proposal.answered && !proposal.sent && proposal.template.to.length > 1;
  return (
    <SheetFrame
      name="trade"
      title={t("trade.title")}
      subtitle={proposal?.answered ? t("trade.answering", { name: proposal.name }) : t("trade.how")}
      tools={
        <>
          <Button kind="bare" small class="trade-clear" onClick={() => amend({ give: {}, get: {} })}>
            {t("trade.clear")}
          </Button>
          <IconButton
            icon="ui-block"
            label={t("trade.mute.title")}
            data-action="mutes"
            data-marked={muted.length > 0 || undefined}
            onClick={chooseMutes}
          />
        </>
      }
    >
      <Composer view={view} />
      <div class="trade-replies">
        {choosing && <Addressees view={view} template={proposal.template} />}
        {answered && <DealRow view={view} deal={answered} form="quote" />}
        {proposal?.sideDeal && <p class="trade-warning">{t("trade.side.warning")}</p>}
        {deals.map((deal, position) => (
          <DealRow
            key={`${deal.offer} ${deal.partner}`}
            view={view}
            deal={deal}
            form={deal.state === "offer" || deal.state === "asking" ? "card" : "row"}
            position={position}
            leads={closable && position === 0}
          />
        ))}
        {isMyTurn(view) && <BankRow view={view} position={deals.length} />}
        {muted.length > 0 && <p class="trade-help">{t("trade.mute.muted", { names: listOf(muted) })}</p>}
        {deals.length === 0 && !muted.length && !proposal?.sideDeal && (
          <p class="trade-help">
            {t("trade.takeBack")} {proposal && !answered && t("trade.leaveOpen")}
          </p>
        )}
      </div>
      <div class="trade-foot">
        {proposal ? (
          <SendButton view={view} proposal={proposal} leads={!closable} />
        ) : (
          <p>{t(isMyTurn(view) && view.turn.step === "act" ? "trade.bankOnly" : "trade.notYet")}</p>
        )}
      </div>
    </SheetFrame>
  );
}

/** One sheet for the bank and the players. */
export function TradeSheet({ view }: { view: GameView }) {
  useTradeUpkeep(view);
  useTradeNews();
  return (
    <>
      <Stowable name="sheet-place" shown={sheet.value === "trade"}>
        <TradeForm view={view} />
      </Stowable>
      <QuietAnswers view={view} />
      {choosingMutes.value && <MuteDialog view={view} />}
    </>
  );
}
