import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { modulesOf } from "../features/game/inPlay";
import { WithModules } from "../features/game/WithModules";
import { closeWin, showsWin, Win } from "../features/moments";
import { usePrivateLink } from "../features/seats/joining";
import { TableGate } from "../features/seats/TableGate";
import { SharedDevice } from "../features/sharing/SharedDevice";
import { readResult, showsResult } from "../features/table/between";
import { preloadSheets, Slot } from "../features/table/features";
import { Notice } from "../features/table/Notice";
import { PageMessages } from "../features/table/PageMessages";
import { isVisitor, tableTitle } from "../features/table/people";
import { Sheets } from "../features/table/Sheets";
import { type GameView, onUpdate, type TableView } from "../platform/net";
import { sharedAt } from "../platform/net/tokens";
import { t } from "../platform/words";
import { CatchUp } from "../screens/game/catchup/CatchUp";
import { GameScreen } from "../screens/game/GameScreen";
import { Button } from "../ui";
import { lazyScreen } from "../ui/lazyScreen";
import { useTitle } from "../ui/Page";

const Lobby = lazyScreen(() => import("../screens/lobby/Lobby").then((module) => module.Lobby));
const Result = lazyScreen(() => import("../screens/result/Result").then((module) => module.Result));

const QUIET_MS = 2000;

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
    // A member has the result coming anyway, and it is not yet seen.
    const stop = onUpdate(({ view: after, before }) => {
      if (before.status === "playing" && after.status === "finished" && isVisitor(after)) readResult(after);
    });
    return () => {
      stop();
      shown.value = false;
    };
  }, [view.game]);
  return shown;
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
  const won = showsWin(view);
  const toResult = () => {
    readResult(view);
    closeWin();
  };
  const showBoard = (shown: boolean) => () => {
    finalBoard.value = shown;
  };
  useTitle(tableTitle(view));
  useEffect(() => {
    // The sheets and the screen that comes next are fetched in a quiet moment, so that they open at once.
    const timer = setTimeout(() => {
      (view.status === "playing" ? Result : Lobby).preload();
      preloadSheets();
    }, QUIET_MS);
    return () => clearTimeout(timer);
  }, [view.status]);
  return (
    <div class="table-frame" data-status={view.status}>
      <Slot name="Notices" view={view} />
      {inGame && view.status === "finished" && (
        <Notice name="game-over" text={t("game.turn.over")}>
          <Button kind="primary" icon="ui-chart" class="to-result" onClick={showBoard(false)}>
            {t("table.toResult")}
          </Button>
        </Notice>
      )}
      <div class="table-screen">
        {view.status === "lobby" || !(inGame || won || showsResult(view)) ? (
          <Lobby view={view} />
        ) : (
          <WithModules names={view.practice === "guided" ? ["guide"] : modulesOf(view)}>
            {won ? (
              <Win view={view} onDone={toResult} />
            ) : inGame ? (
              <Game view={view} />
            ) : (
              <Result view={view} onShowBoard={showBoard(true)} />
            )}
          </WithModules>
        )}
      </div>
      {!inGame && <PageMessages place="page" />}
      <Sheets view={view} />
    </div>
  );
}
