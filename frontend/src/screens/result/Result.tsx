import { useEffect } from "preact/hooks";
import { Icon } from "../../art";
import { LastWord } from "../../features/birds/LastWord";
import { exportRecord, useStory } from "../../features/game/story";
import { Panel } from "../../features/results/parts";
import { openLobby } from "../../features/rules/rules";
import { Standings } from "../../features/standings/Standings";
import { useStandings } from "../../features/standings/useStandings";
import { leaveResult, readResult } from "../../features/table/between";
import { MenuButton } from "../../features/table/MenuButton";
import { Notice } from "../../features/table/Notice";
import { PageMessages } from "../../features/table/PageMessages";
import { hasRoom, isAway, isPerson, missed, seated } from "../../features/table/people";
import { ChatButton } from "../../features/talk/ChatButton";
import { useBackCloses } from "../../platform/browser/history";
import { paths } from "../../platform/browser/router";
import { code, type GameView, isHost, mayStart, send } from "../../platform/net";
import { listOf, t } from "../../platform/words";
import { Button, IconButton } from "../../ui";
import { ResultPage } from "./ResultPage";

/** The game that has just ended, and the way to the next. */
export function Result({ view, onShowBoard }: { view: GameView; onShowBoard: () => void }) {
  useEffect(() => readResult(view), [view.game]);
  useBackCloses(leaveResult, view.practice !== "guided");
  const tools = (
    <>
      {view.practice !== "guided" && (
        <IconButton
          kind="ghost"
          icon="ui-home"
          class="result-home"
          label={t("result.next.home")}
          data-testid="to-home"
          onClick={leaveResult}
        />
      )}
      <Button kind="ghost" icon="ui-eye" small onClick={onShowBoard}>
        {t("result.showBoard")}
      </Button>
      <ChatButton />
      <MenuButton />
    </>
  );
  return (
    <ResultPage
      code={code.value}
      game={view.game}
      table={view.club.name}
      seats={view.seats}
      winners={view.winners}
      rounds={view.turn.round}
      stoppedBy={view.stopped_by}
      standings={useStandings(view, null)?.data}
      answer={useStory(code.value, view.game)}
      tools={tools}
      lastWord={<LastWord view={view} />}
      practice={view.practice}
      actions={view.practice === "guided" ? <Invitation /> : <Actions view={view} />}
    >
      {!view.practice && (
        <Panel name="standings">
          <Standings view={view} />
        </Panel>
      )}
      {view.practice !== "guided" && <NextGame view={view} />}
    </ResultPage>
  );
}

/** After the guided game. */
function Invitation() {
  return (
    <div class="result-actions">
      <div class="result-buttons">
        <a class="btn primary" href={paths.home} data-testid="real-table">
          {t("result.realTable")}
          <Icon name="ui-next" size={22} />
        </a>
      </div>
    </div>
  );
}

function Actions({ view }: { view: GameView }) {
  const enough = seated(view).length >= view.setup.min_seats;
  const mayJoin = view.club.bench.some(({ id }) => id === view.me.player) && hasRoom(view);
  const rematch = (map: "same" | "new") => () => {
    if (enough && missed(view).length === 0) return send({ type: "rematch", map });
    // The home says who has gone, and offers to free their seats. Its Start keeps only an island that was
    // laid by hand, so the other choice is made now. A guest may not reshuffle.
    if (map === "same" && !view.setup.laid) return openLobby(false);
    if (map === "new" && view.setup.laid && isHost.value) return openLobby(true);
    return leaveResult();
  };
  return (
    <div class="result-actions">
      <LeftOut view={view} />
      <PageMessages place="bar" />
      <div class="result-buttons">
        <a class="btn ghost" href={paths.replay(code.value, view.game)} data-testid="replay">
          <Icon name="ui-play" size={20} />
          {t("result.replay")}
        </a>
        {mayStart.value ? (
          <>
            <Button kind="ghost" data-testid="same-map" onClick={rematch("same")}>
              {t("result.sameMap")}
            </Button>
            <Button kind="primary" icon="ui-again" data-testid="rematch" onClick={rematch("new")}>
              {t("result.rematch")}
            </Button>
          </>
        ) : mayJoin ? (
          <Button kind="primary" onClick={() => send({ type: "set_playing", playing: true })}>
            {t("club.imIn")}
          </Button>
        ) : (
          <Button kind="primary" icon="ui-home" onClick={leaveResult}>
            {t("result.next.home")}
          </Button>
        )}
      </div>
    </div>
  );
}

/** A rematch would begin without those who came during the game, and a late host is one of them. */
function LeftOut({ view }: { view: GameView }) {
  const room = view.setup.max_seats - view.seats.filter(isPerson).length;
  const late = view.club.bench.filter((seat) => !isAway(seat)).slice(0, room);
  if (!isHost.value || late.length === 0) return null;
  const names = listOf(late.map(({ name }) => name));
  const context = late.every(({ id }) => id === view.me.player) && "me";
  function seatThem() {
    for (const { id } of late) send({ type: "set_playing", player: id, playing: true });
  }
  return (
    <Notice name="left-out" text={t("result.leftOut", { names, count: late.length, context })} dismissable>
      <Button kind="sea" small onClick={seatThem}>
        {t("result.giveSeat", { context })}
      </Button>
    </Notice>
  );
}

function NextGame({ view }: { view: GameView }) {
  return (
    <Panel name="next">
      <p class="soft">{t("result.next.how")}</p>
      <div class="wrapped-buttons">
        <Button kind="sea" icon="ui-home" small onClick={leaveResult}>
          {t("result.next.home")}
        </Button>
        <Button
          icon="ui-download"
          small
          data-testid="export"
          onClick={() => exportRecord(code.value, view.game)}
        >
          {t("result.next.export")}
        </Button>
      </div>
    </Panel>
  );
}
