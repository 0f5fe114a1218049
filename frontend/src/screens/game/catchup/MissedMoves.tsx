import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../../board";
import { perform } from "../../../features/effects";
import { piecesOf } from "../../../features/game/pieces";
import { LogLine } from "../../../features/log/LogLine";
import { linesOfMove } from "../../../features/log/lines";
import { Players } from "../../../features/players/Players";
import type { GameView, Schemas } from "../../../platform/net";
import { patched } from "../../../platform/net/patch";
import { t } from "../../../platform/words";
import { Button, Questions } from "../../../ui";
import "./catchup.css";

const STEP_MS = 1300;
const LINES_SHOWN = 4;

interface MissedMovesProps {
  missed: Schemas["MissedMoves"];
  view: GameView;
  onDone: () => void;
}

/** Plays moves out on the board. Those that would only be small talk in the log take no time. */
export function MissedMoves({ missed, view: { seats, seat }, onDone }: MissedMovesProps) {
  const steps = useMemo(() => {
    let position = missed.start;
    return missed.moves.flatMap(({ events, changes }) => {
      position = patched(position, changes);
      const lines = linesOfMove(events, seats).filter(({ tone }) => tone !== "aside" && tone !== "turn");
      return lines.length > 0 ? [{ position, events, lines }] : [];
    });
  }, [missed]);
  const [done, setDone] = useState(0);
  useEffect(() => {
    const next = steps[done];
    function advance() {
      if (!next) return onDone();
      perform(next.events, seat);
      setDone(done + 1);
    }
    const timer = setTimeout(advance, done > 0 ? STEP_MS : steps.length && STEP_MS / 2);
    return () => clearTimeout(timer);
  }, [done]);
  const step = steps[done - 1];
  const scene = { ...(step?.position ?? missed.start), seats };
  const lines = steps.slice(0, done).flatMap((each) => each.lines);
  return (
    <main class="catch-up" data-testid="catch-up" data-step={done}>
      <header>
        <h1>{t("chat.missed")}</h1>
        <Players layout="chips" scene={scene} me={seat} />
      </header>
      <div class="catch-up-board">
        <Board
          map={scene.board}
          pieces={piecesOf(scene)}
          robber={scene.robber}
          pirate={scene.pirate}
          highlight={step?.lines.flatMap(({ at, placed }) => (placed ? (at ?? []) : []))}
          still
        />
      </div>
      <section class="panel catch-up-lines">
        <div role="log">
          {lines.slice(-LINES_SHOWN).map((line, index) => (
            <LogLine key={Math.max(0, lines.length - LINES_SHOWN) + index} line={line} />
          ))}
        </div>
        <Questions />
        <progress value={done} max={steps.length} aria-label={t("chat.missed")} />
        <Button kind="primary" icon="ui-last" data-testid="skip" onClick={onDone}>
          {t("chat.skip")}
        </Button>
      </section>
    </main>
  );
}
