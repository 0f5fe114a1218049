import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { isMyTurn, waitsFor } from "../../../features/game/model";
import { SheetFrame } from "../../../features/game/SheetFrame";
import { closeSheet, intent, type Sheet, sheet } from "../../../features/game/state";
import { Bank } from "../../../features/hand/Bank";
import { unreadCount } from "../../../features/log/bookmarks";
import { Latest } from "../../../features/log/Latest";
import { Countdown } from "../../../features/players/Countdown";
import { companyOf } from "../../../features/players/company";
import { Players } from "../../../features/players/Players";
import { MenuButton } from "../../../features/table/MenuButton";
import { Chat } from "../../../features/talk/Chat";
import { Phrases, SayButton } from "../../../features/talk/Phrases";
import { TalkLane } from "../../../features/talk/TalkLane";
import { pressingDeals } from "../../../features/trade/deals";
import { PressingDeal } from "../../../features/trade/later";
import { TradeSheet } from "../../../features/trade/TradeSheet";
import { layout, viewport } from "../../../platform/browser/viewport";
import { dueQuestions } from "../../../platform/messages";
import type { GameView } from "../../../platform/net";
import { t } from "../../../platform/words";
import { classes, Dialog, IconButton, MessageArea, Questions, useMessage } from "../../../ui";
import { Stowable } from "../../../ui/Stowable";
import { DevStack } from "../hand/DevCards";
import { MyHand } from "../hand/MyHand";
import { ButtonRow, PromptLine, TurnDice } from "../turn/Controls";
import { Outlook } from "../turn/Outlook";
import { headlineOf, promptOf } from "../turn/prompt";
import { Tray } from "../turn/Tray";
import { isOffered } from "./offered";
import "./phone.css";
import "./phone-dock.css";
import "./phone-sheets.css";
import "./phone-cramped.css";
import "./phone-messages.css";

/** From this height there is room for a row of phrases in the player's own turn. */
const TALL = 830;
/** So many letters fit in one line of the bar, beside a clock. */
const SHORT_HEADLINE = 11;

/** On a short phone a question takes its room from the messages, so that the board keeps its least size. */
const isCramped = computed(
  () => layout.value === "upright" && viewport.value.height < TALL && dueQuestions.value.length > 0,
);

function open(which: Sheet): void {
  sheet.value = which;
}

const openPlayer = (seat: number) => open({ seat });

/** The player's own clock if it runs, or else that of whoever the table waits for. */
const timedSeat = (view: GameView) =>
  waitsFor(view, view.seat) ? view.seat : (view.turn.waiting[0]?.seat ?? null);

function Bar({ view }: { view: GameView }) {
  const unread = unreadCount.value;
  const headline = headlineOf(view);
  return (
    <header class="game-bar">
      <MenuButton />
      <TurnDice view={view} size={30} />
      <h1 class={classes(headline.length > SHORT_HEADLINE && "long")}>{headline}</h1>
      <Countdown clock={view.clock} seat={timedSeat(view)} />
      <IconButton
        icon="ui-bank"
        label={t("game.bank.title")}
        data-anchor="bank"
        onClick={() => open("bank")}
      />
      <span class="chat-button">
        <IconButton
          icon="ui-chat"
          label={unread ? t("chat.unread", { count: unread }) : t("chat.logTitle")}
          data-action="log"
          aria-keyshortcuts="C"
          onClick={() => open("log")}
        />
        {unread > 0 && (
          <span class="unread" data-floats data-testid="unread" aria-hidden="true">
            {unread}
          </span>
        )}
      </span>
    </header>
  );
}

/** The guide's coach needs the room, and the learner has nobody to talk with. */
const hasTalk = (view: GameView) => view.practice !== "guided";

/** The game asks nothing of the player, so the phrases have the primary button's place. */
const isResting = (view: GameView) =>
  hasTalk(view) && !isMyTurn(view) && !waitsFor(view, view.seat) && intent.value.kind === "idle";

function Dock({ view }: { view: GameView }) {
  const seated = view.hand !== null;
  const offered = isOffered(view);
  const resting = isResting(view);
  return (
    <div class={classes("dock night", offered && "offered", resting && "resting")}>
      {seated && (
        <MyHand view={view}>
          <DevStack view={view} />
        </MyHand>
      )}
      {offered ? <PressingDeal view={view} form="card" /> : seated && <Tray view={view} />}
      <PromptLine view={view} />
      {seated && resting && <Outlook view={view} />}
      <div class="dock-foot">
        {seated && <ButtonRow view={view} idle={!resting && <Outlook view={view} />} />}
        {resting && <Phrases />}
      </div>
    </div>
  );
}

/** In another's turn an offer has the place of the build list. In the player's own, that list is in use. */
function OwnTurnDeal({ view }: { view: GameView }) {
  useMessage({ name: "offer", kind: "offer", body: <PressingDeal view={view} form="row" /> });
  return null;
}

/** A player's panel would close the log, and with it a half-written line. */
const isLogOpen = computed(() => sheet.value === "log");

function Chips({ view }: { view: GameView }) {
  return <Players layout="chips" {...companyOf(view)} onOpen={isLogOpen.value ? undefined : openPlayer} />;
}

/** Over a sheet the bar goes, and the chips shrink to a strip of scores. */
function Top({ view, atTable }: { view: GameView; atTable: boolean }) {
  return (
    <div class={classes("game-top", !atTable && "strip")}>
      <Stowable name="bar-place" shown={atTable}>
        <Bar view={view} />
      </Stowable>
      <Chips view={view} />
      {hasTalk(view) && <TalkLane />}
    </div>
  );
}

/** While the dock is in use, the phrases have what room the messages leave: a row on a tall screen, or else one button. */
function News({ view, talking }: { view: GameView; talking: boolean }) {
  const isTall =
    layout.value === "upright" && viewport.value.height >= TALL && dueQuestions.value.length === 0;
  return (
    <div class={classes("news-line", talking && isTall && "with-phrases")}>
      <Latest view={view} abridged={talking || isCramped.value} />
      {talking && (isTall ? <Phrases /> : <SayButton />)}
    </div>
  );
}

/** Upright or on its side. A sheet takes the place of the bar and the dock, and the island fits what is left. */
export function Phone({ view }: { view: GameView }) {
  const shown = sheet.value;
  const atTable = shown !== "trade" && shown !== "log";
  // Preact skips an element that it has already seen, so a sheet that opens draws none of this again.
  const dock = useMemo(() => <Dock view={view} />, [view]);
  return (
    <>
      <Top view={view} atTable={atTable} />
      <MessageArea
        slim={isCramped.value}
        idle={
          shown !== "log" && (
            <News view={view} talking={hasTalk(view) && !isResting(view) && !isCramped.value} />
          )
        }
      />
      <Questions />
      {isMyTurn(view) && shown !== "trade" && pressingDeals(view).length > 0 && <OwnTurnDeal view={view} />}
      <Stowable name="dock-place" shown={atTable}>
        {dock}
      </Stowable>
      {!atTable && <h1 class="sr-only">{headlineOf(view)}</h1>}
      {view.hand !== null && <TradeSheet view={view} />}
      {shown === "log" && (
        <div class="stowable sheet-place">
          <SheetFrame
            name="log"
            title={t("chat.logTitle")}
            subtitle={promptOf(view, intent.value, [])}
            tools={<Countdown clock={view.clock} seat={timedSeat(view)} />}
          >
            <Chat seats={view.seats} />
          </SheetFrame>
        </div>
      )}
      {shown === "bank" && (
        <Dialog title={t("game.bank.title")} onClose={closeSheet}>
          <Bank bank={view.bank} />
          <p class="soft">{t("game.bank.about")}</p>
        </Dialog>
      )}
    </>
  );
}
