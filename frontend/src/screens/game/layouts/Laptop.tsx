import { useMemo } from "preact/hooks";
import { Icon } from "../../../art";
import { MuteButton } from "../../../features/effects";
import { size } from "../../../features/game/cards";
import { isOverLimit } from "../../../features/game/model";
import { sheet } from "../../../features/game/state";
import { Bank } from "../../../features/hand/Bank";
import { companyOf } from "../../../features/players/company";
import { Players } from "../../../features/players/Players";
import { MenuButton } from "../../../features/table/MenuButton";
import { Chat } from "../../../features/talk/Chat";
import { PressingDeal } from "../../../features/trade/later";
import { TradeSheet } from "../../../features/trade/TradeSheet";
import { viewport } from "../../../platform/browser/viewport";
import type { GameView } from "../../../platform/net";
import { t } from "../../../platform/words";
import { classes, IconButton, MessageArea, Questions } from "../../../ui";
import { Stowable } from "../../../ui/Stowable";
import { DevCards } from "../hand/DevCards";
import { MyHand } from "../hand/MyHand";
import { ButtonRow, PromptLine, TurnDice } from "../turn/Controls";
import { Outlook } from "../turn/Outlook";
import { Tray } from "../turn/Tray";
import { isOffered } from "./offered";
import "./laptop.css";

/** The height of a full player panel with its gap, and of all else in the left column. */
const PANEL_HEIGHT = 130;
const OTHER_HEIGHT = 356;
/** On a lower screen a second notice would leave the chat a few lines, so it waits behind the first. */
const ROOM_FOR_TWO = 1000;

function Holdings({ view }: { view: GameView }) {
  const held = size(view.hand);
  const atRisk = isOverLimit(view);
  return (
    <>
      <section class="dev-panel night" aria-label={t("game.cards.title")}>
        <p class="caption">{t("game.cards.title")}</p>
        {view.cards.length ? <DevCards view={view} /> : <p class="dev-none">{t("game.cards.none")}</p>}
      </section>
      <section class="hand-panel night" aria-label={t("game.hand.title")}>
        <p>
          <span class="caption">{t("game.hand.title")}</span>
          <span class={classes("hand-risk", atRisk && "warn")}>
            {t("common.cards", { count: held })} · {t(atRisk ? "game.hand.atRisk" : "game.hand.safe")}
          </span>
        </p>
        <MyHand view={view} />
      </section>
    </>
  );
}

function Left({ view }: { view: GameView }) {
  const seats = view.players.length;
  const roomy = seats < 5 && viewport.value.height >= Math.max(800, seats * PANEL_HEIGHT + OTHER_HEIGHT);
  return (
    <div class="game-left">
      <header class="game-brand">
        <Icon name="logo" size={36} />
        <h1>Ostrov</h1>
        <IconButton
          icon="ui-keys"
          label={t("help.keys")}
          onClick={() => {
            sheet.value = "keys";
          }}
        />
        <MuteButton />
        <MenuButton />
      </header>
      <Players layout={roomy ? "panels" : "slim"} {...companyOf(view)} />
      {view.hand !== null && <Holdings view={view} />}
    </div>
  );
}

function LogPanel({ view }: { view: GameView }) {
  const { round } = view.turn;
  return (
    <div class="log-room">
      <div class="log-panel panel">
        <div class="log-head">
          <h2>{t("chat.logTitle")}</h2>
          <span>{round ? t("game.turn.round", { round }) : t("game.turn.setup")}</span>
        </div>
        <Chat seats={view.seats} />
      </div>
    </div>
  );
}

function Controls({ view }: { view: GameView }) {
  const seated = view.hand !== null;
  return (
    <>
      {seated && !isOffered(view) && <Tray view={view} />}
      <div class="action-panel panel">
        <PromptLine view={view} />
        <TurnDice view={view} size={48} />
        {seated && <ButtonRow view={view} idle={<Outlook view={view} />} />}
      </div>
    </>
  );
}

function Right({ view }: { view: GameView }) {
  // Preact skips an element that it has already seen, so a sheet that opens draws none of this again.
  const controls = useMemo(() => <Controls view={view} />, [view]);
  const trading = sheet.value === "trade";
  return (
    <div class="game-right">
      <Bank bank={view.bank} />
      <MessageArea room={viewport.value.height >= ROOM_FOR_TWO && !trading ? 2 : 1} />
      <LogPanel view={view} />
      {!trading && <PressingDeal view={view} form="card" />}
      <Stowable name="controls-place" shown={!trading}>
        {controls}
      </Stowable>
      {view.hand !== null && <TradeSheet view={view} />}
    </div>
  );
}

export function Laptop({ view }: { view: GameView }) {
  return (
    <>
      <Left view={view} />
      <Questions />
      <Right view={view} />
    </>
  );
}
