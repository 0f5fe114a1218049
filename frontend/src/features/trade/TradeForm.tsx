import { useLayoutEffect, useRef } from "preact/hooks";
import { type GameView, sendMove } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button, IconButton } from "../../ui";
import { SteadyButton } from "../../ui/SteadyButton";
import { kindsIn, same, size } from "../game/cards";
import { isMyTurn, waitsFor } from "../game/model";
import { SheetFrame } from "../game/SheetFrame";
import { closeSheet } from "../game/state";
import type { Phrase } from "../log/spoken";
import { Countdown } from "../players/Countdown";
import { Phrases } from "../talk/Phrases";
import { Addressees } from "./Addressees";
import { BankRow } from "./BankRow";
import { Composer } from "./Composer";
import { DealRow, WaitingOffer } from "./DealRow";
import { type Deal, dealsOf, isFirstOfItsOffer } from "./deals";
import { amend, draft } from "./draft";
import { chooseMutes, muteOf } from "./mutes";
import { type Proposal, proposalOf } from "./proposal";
import { acceptsRisk } from "./sideDeal";
import { Terms } from "./Terms";

function SendButton({ view, proposal, leads }: { view: GameView; proposal: Proposal; leads: boolean }) {
  const { answered, to, name, sideDeal, sent, complete } = proposal;
  const { give, get } = draft.value;
  if (sent) {
    return (
      <Button data-action="replies" onClick={() => amend({ sent: true, unfolded: false })}>
        {t("trade.toReplies")}
      </Button>
    );
  }
  const send = async () => {
    if (sideDeal && !(await acceptsRisk(answered ? "answer" : "offer", name, give))) return;
    amend({ unfolded: false });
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
      {t(`trade.send.${answered ? "counter" : sideDeal ? "side" : open || "offer"}`)}
    </SteadyButton>
  );
}

/** The picker, folded to the cards of the offer that is out. */
function SentOffer() {
  const { give, get } = draft.value;
  return (
    <div class="sent-offer">
      <Terms give={give} get={get} voice="heading" />
      <IconButton
        kind="plain"
        icon="ui-edit"
        label={t("trade.change")}
        data-action="change_offer"
        onClick={() => amend({ sent: true, unfolded: true })}
      />
    </div>
  );
}

/** Under an offer that is out, each partner has a row. Any other offer of the player's shows only what can be acted on. */
function rowsOf(deals: readonly Deal[], out: number | undefined): Deal[] {
  return deals.filter(
    (deal, at) => deal.offer === out || (deal.state !== "declined" && isFirstOfItsOffer(deal, at, deals)),
  );
}

function phrasesFor(deals: readonly Deal[], isOut: boolean, isAnswer: boolean): Phrase[] {
  if (isAnswer || deals.some(({ state }) => state === "counter")) return ["add_more", "too_dear", "thanks"];
  if (isOut) return ["please", "anyone", "thanks"];
  const [wanted] = kindsIn(draft.value.get);
  return [...(wanted ? [`need_${wanted}` as const] : []), "give_two", "please"];
}

function Tools({ out, hasMutes }: { out?: number; hasMutes: boolean }) {
  return (
    <>
      <SteadyButton
        kind="bare"
        small
        class="trade-link"
        meaning={`${out}`}
        data-action={out === undefined ? "clear" : "withdraw"}
        onPress={() =>
          out === undefined ? amend({ give: {}, get: {} }) : sendMove({ do: "withdraw_offer", offer: out })
        }
      >
        {t(out === undefined ? "trade.clear" : "trade.withdraw")}
      </SteadyButton>
      <IconButton
        icon="ui-block"
        label={t("trade.mute.title")}
        data-action="mutes"
        data-marked={hasMutes || undefined}
        onClick={chooseMutes}
      />
    </>
  );
}

export function TradeForm({ view }: { view: GameView }) {
  const proposal = proposalOf(view);
  const out = draft.value.unfolded ? undefined : proposal?.sent?.id;
  const isOut = out !== undefined;
  const all = dealsOf(view);
  const answered = all.find(({ offer }) => offer === proposal?.answered?.id);
  const deals = rowsOf(
    all.filter((deal) => deal !== answered),
    out,
  );
  const muted = view.seats.filter((_, seat) => muteOf(view, seat) !== "off").map(({ name }) => name);
  const closable = deals[0]?.state === "accepted";
  const timed = waitsFor(view, view.seat) ? view.seat : view.turn.seat;
  // Others' offers come first, until the player begins one: where that goes must be in sight before it is sent.
  const isBegun = size(draft.value.give) + size(draft.value.get) > 0 || !!proposal?.sideDeal;
  const replies = useRef<HTMLDivElement>(null);
  // Each of these steps puts something new at the top, such as the side deal's warning.
  useLayoutEffect(() => void replies.current?.scrollTo(0, 0), [isBegun, proposal?.sideDeal, out]);
  return (
    <SheetFrame
      name="trade"
      title={t("trade.title")}
      subtitle={<Countdown clock={view.clock} seat={timed} />}
      tools={<Tools out={out} hasMutes={muted.length > 0} />}
    >
      {isOut ? <SentOffer /> : <Composer view={view} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div ref={replies} class="trade-replies" data-begun={isBegun} tabIndex={0}>
        {answered && <DealRow view={view} deal={answered} form="quote" />}
        {answered?.sideDeal && <p class="trade-warning">{t("trade.side.warning")}</p>}
        {deals.map((deal, position) => {
          const Row = deal.state === "waiting" && deal.offer !== out ? WaitingOffer : DealRow;
          const isIncoming = deal.state === "offer" || deal.state === "asking";
          return (
            <Row
              key={`${deal.offer} ${deal.partner}`}
              view={view}
              deal={deal}
              form={isIncoming ? "card" : "row"}
              position={position}
              leads={closable && position === 0}
            />
          );
        })}
        {proposal && !proposal.answered && !isOut && <Addressees view={view} proposal={proposal} />}
        {isMyTurn(view) && <BankRow view={view} position={deals.length} />}
        {muted.length > 0 && <p class="trade-help">{t("trade.mute.muted", { names: listOf(muted) })}</p>}
        {deals.length === 0 && !muted.length && !proposal?.sideDeal && (
          <p class="trade-help how">
            {t("trade.takeBack")} {proposal && !answered && t("trade.leaveOpen")}
          </p>
        )}
      </div>
      <div class="trade-foot">
        <Phrases names={phrasesFor(deals, isOut, !!answered)} />
        {!proposal && (
          <p>{t(isMyTurn(view) && view.turn.step === "act" ? "trade.bankOnly" : "trade.notYet")}</p>
        )}
        {proposal && !isOut && <SendButton view={view} proposal={proposal} leads={!closable} />}
      </div>
    </SheetFrame>
  );
}
