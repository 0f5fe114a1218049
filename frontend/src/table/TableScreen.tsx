import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { lazy } from "../app/lazy";
import { lazyScreen } from "../app/lazyScreen";
import { notifiedSeats } from "../app/preferences";
import { language, t, withLaterWords } from "../i18n";
import { modulesOf } from "../modules/inPlay";
import { WithModules } from "../modules/WithModules";
import { type GameView, onUpdate, seatKey, type TableView, code as tableCode } from "../net";
import { sharedAt } from "../net/tokens";
import { Button } from "../ui";
import { useTitle } from "../ui/Page";
import { usePrivateLink } from "./joining";
import { Notice } from "./notices/Notice";
import { Agreements, Notices } from "./notices/Notices";
import { PageMessages } from "./notices/PageMessages";
import { canSit, tableTitle } from "./people";
import { closeSheet, sheet } from "./sheet";
import { TableGate } from "./TableGate";

const Lobby = lazyScreen(() => withLaterWords(import("../lobby/Lobby")).then((module) => module.Lobby));
const GameScreen = lazyScreen(() => import("../game/GameScreen").then((module) => module.GameScreen));
const Result = lazyScreen(() => withLaterWords(import("../result/Result")).then((module) => module.Result));
const Sheets = lazy(() => withLaterWords(import("./menu/Sheets")).then((module) => module.Sheets));
const JoinSheet = lazy(() => withLaterWords(import("./menu/JoinSheet")).then((module) => module.JoinSheet));

const SharedDevice = lazyScreen(() =>
  withLaterWords(import("../sharing/SharedDevice")).then((module) => module.SharedDevice),
);
const CatchUp = lazyScreen(() => import("../game/catchup/CatchUp").then((module) => module.CatchUp));

// Long enough to see the winning piece land.
const LAST_MOVE_MS = 1800;

export function TableScreen({ code }: { code: string }) {
  const redeeming = usePrivateLink(code);
  const draw = (view: TableView) =>
    sharedAt(code).length > 0 ? (
      <SharedDevice view={view}>
        <Table view={view} />
      </SharedDevice>
    ) : (
      <Table view={view} />
    );
  return redeeming ? null : <TableGate code={code}>{draw}</TableGate>;
}

/** Whether a finished game shows its board in place of its result. */
function useFinalBoard(view: TableView) {
  const shown = useSignal(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const stop = onUpdate(({ view: after, before }) => {
      if (before.status !== "playing" || after.status !== "finished") return;
      shown.value = true;
      timer = setTimeout(() => {
        shown.value = false;
      }, LAST_MOVE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
      shown.value = false;
    };
  }, [view.game]);
  return shown;
}

/** The tables at which this page has had a seat, or has offered one. */
const offeredAt = new Set<string>();

/** Asks a newcomer for their name, once: on arrival, or when a full lobby makes room for them. */
function useSeatOffer(view: TableView): void {
  const table = tableCode.value;
  const possible = view.status === "lobby" && view.me.claim === null && canSit(view);
  if (view.me.player !== null) offeredAt.add(table);
  useEffect(() => {
    if (!possible || offeredAt.has(table)) return;
    offeredAt.add(table);
    sheet.value ??= "join";
  }, [possible]);
}

/** A browser may change its push address at any time, so each visit sends it again. */
function useRenewedSubscription(): void {
  const isWanted = notifiedSeats.peek().includes(seatKey.value);
  useEffect(() => {
    if (isWanted)
      import("../net/push").then(
        (push) => push.pushObstacle() ?? push.subscribe(),
        () => {},
      );
  }, [seatKey.value, language.value]);
}

function Game({ view }: { view: GameView }) {
  const game = <GameScreen key={view.game} view={view} />;
  const cameToSlowGame = useRef(view.settings.slow).current;
  if (!view.settings.slow || view.me.seat === null) return game;
  return (
    <CatchUp view={view} wasWatching={!cameToSlowGame}>
      {game}
    </CatchUp>
  );
}

function Table({ view }: { view: TableView }) {
  const finalBoard = useFinalBoard(view);
  const inGame = view.status === "playing" || (view.status === "finished" && finalBoard.value);
  const showBoard = (shown: boolean) => () => {
    finalBoard.value = shown;
  };
  // Beside its modules, not after them.
  if (inGame) GameScreen.preload();
  useTitle(tableTitle(view));
  useSeatOffer(view);
  useRenewedSubscription();
  useEffect(() => closeSheet, []);
  useEffect(() => {
    // Fetched in a quiet moment, so that they open at once, and even with the line down.
    const timer = setTimeout(() => {
      for (const part of [
        Sheets,
        JoinSheet,
        Agreements,
        GameScreen,
        view.status === "playing" ? Result : Lobby,
      ])
        part.preload();
    }, 2000);
    return () => clearTimeout(timer);
  }, [view.status]);
  return (
    <div class="table-frame" data-status={view.status}>
      <Notices view={view} />
      {inGame && view.status === "finished" && (
        <Notice name="game-over" text={t("game.turn.over")}>
          <Button kind="primary" icon="ui-chart" class="to-result" onClick={showBoard(false)}>
            {t("table.toResult")}
          </Button>
        </Notice>
      )}
      <div class="table-screen">
        {view.status === "lobby" ? (
          <Lobby view={view} />
        ) : (
          <WithModules names={view.practice === "guided" ? ["guide"] : modulesOf(view)}>
            {inGame ? <Game view={view} /> : <Result view={view} onShowBoard={showBoard(true)} />}
          </WithModules>
        )}
      </div>
      {!inGame && <PageMessages place="page" />}
      {sheet.value === "join" ? <JoinSheet view={view} /> : sheet.value && <Sheets view={view} />}
    </div>
  );
}
