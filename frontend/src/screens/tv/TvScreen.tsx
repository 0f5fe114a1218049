import { useEffect } from "preact/hooks";
import { Icon } from "../../art";
import { Board } from "../../board";
import { Remarks } from "../../features/birds/Remarks";
import { MuteButton, useEffects } from "../../features/effects";
import { modulesOf } from "../../features/game/inPlay";
import { piecesOf } from "../../features/game/pieces";
import { WithChips, WithModules } from "../../features/game/WithModules";
import { closeWin, showsWin, Win } from "../../features/moments";
import { TableGate } from "../../features/seats/TableGate";
import { hearTalk } from "../../features/talk/bubbles";
import type { TableView } from "../../platform/net";
import { t } from "../../platform/words";
import { IconButton, MessageArea } from "../../ui";
import { useTitle } from "../../ui/Page";
import { Gathering } from "./Gathering";
import { Scores } from "./Scores";
import "./tv.css";

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => undefined);
}

function Tv({ view }: { view: TableView }) {
  const game = view.status === "lobby" ? null : view;
  const { robber, pirate } = game ?? view.board;
  const board = (
    <Board map={view.board} pieces={game ? piecesOf(game) : []} robber={robber} pirate={pirate} still />
  );
  useEffects();
  useEffect(hearTalk, []);
  useTitle(t("tv.title"));
  if (game && showsWin(game, { tv: true })) return <Win view={game} onDone={closeWin} tv />;
  return (
    <main class="tv" data-testid="tv" data-status={view.status}>
      {game ? <WithChips scene={game}>{board}</WithChips> : board}
      <div class="tv-side">
        <header>
          <Icon name="logo" size="1.5em" />
          <h1>Ostrov</h1>
          <p>
            {game?.turn.turns_left == null
              ? t("tv.target", { target: view.rules.target })
              : t("tv.lastRound")}
          </p>
          <MuteButton />
          {document.fullscreenEnabled && (
            <IconButton icon="ui-fit" label={t("tv.fullScreen")} onClick={toggleFullScreen} />
          )}
        </header>
        <MessageArea />
        <Remarks />
        {game ? <Scores view={game} /> : <Gathering view={view} />}
      </div>
    </main>
  );
}

/** The table for a whole room. It connects as a spectator, so it holds no secret even on a player's own laptop. */
export function TvScreen({ code }: { code: string }) {
  return (
    <TableGate code={code} screen>
      {(view) => (
        <WithModules names={view.status === "lobby" ? [] : modulesOf(view)}>
          <Tv view={view} />
        </WithModules>
      )}
    </TableGate>
  );
}
