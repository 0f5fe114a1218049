import { Icon } from "../../art";
import { exportRecord, useStory } from "../../features/game/story";
import { Bench, PlayingButton } from "../../features/members/Bench";
import { Panel } from "../../features/results/parts";
import { Standings } from "../../features/standings/Standings";
import { useStandings } from "../../features/standings/useStandings";
import { Slot } from "../../features/table/features";
import { MenuButton } from "../../features/table/MenuButton";
import { PageMessages } from "../../features/table/PageMessages";
import { isPerson, nameOf, openSeats, seated } from "../../features/table/people";
import { RemoveButton } from "../../features/table/RemoveButton";
import { SeatLine } from "../../features/table/SeatLine";
import { opens } from "../../features/table/sheet";
import { ChatButton } from "../../features/talk/ChatButton";
import { paths } from "../../platform/browser/router";
import { code, type GameView, mayStart, presence, send } from "../../platform/net";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { ResultPage } from "./ResultPage";

/** The game that has just ended, and the way to the next. */
export function Result({ view, onShowBoard }: { view: GameView; onShowBoard: () => void }) {
  const tools = (
    <>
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
  const host = nameOf(view, presence.value.host);
  const enough = seated(view).length >= view.setup.min_seats;
  const mayJoin = view.me.player !== null && view.me.seat === null && openSeats(view) > 0;
  const rematch = (map: "same" | "new") => () =>
    send(enough ? { type: "rematch", map } : { type: "open_lobby" });
  return (
    <div class="result-actions">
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
          host && <p>{t("result.hostStarts", { name: host })}</p>
        )}
      </div>
    </div>
  );
}

function NextGame({ view }: { view: GameView }) {
  return (
    <Panel name="next">
      {seated(view).map((seat) => (
        <SeatLine key={seat.id} view={view} seat={seat}>
          {isPerson(seat) ? (
            <PlayingButton view={view} seat={seat} />
          ) : (
            <RemoveButton view={view} seat={seat} />
          )}
        </SeatLine>
      ))}
      <Bench view={view} />
      <Slot name="BetweenGames" view={view} />
      <div class="wrapped-buttons">
        {view.me.player !== null && (
          <Button icon="ui-calendar" small onClick={opens("evening")}>
            {t("sheets.title.evening")}
          </Button>
        )}
        {mayStart.value && (
          <Button icon="ui-edit" small data-testid="open-lobby" onClick={() => send({ type: "open_lobby" })}>
            {t("result.next.lobby")}
          </Button>
        )}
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
