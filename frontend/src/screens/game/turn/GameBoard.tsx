import { computed } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Board, focusTargets } from "../../../board";
import { seatAt } from "../../../features/game/model";
import { piecesOf } from "../../../features/game/pieces";
import { intent, placed, pointedAt } from "../../../features/game/state";
import { WithChips } from "../../../features/game/WithModules";
import { layout } from "../../../platform/browser/viewport";
import { busy, type GameView, type Schemas, sent } from "../../../platform/net";
import { listOf, t } from "../../../platform/words";
import { notedPlaces } from "../help/note";
import { isSecondClick, lastInput } from "./input";
import { withPending } from "./pending";
import { figureOf, isPlacement, pickTarget, placeOf, targetsOf } from "./placing";

const sentPlacement = computed(() => (sent.value && isPlacement(sent.value) ? sent.value : undefined));

function whyBarred(view: GameView, { why, seats }: Schemas["BarredHex"]): string {
  if (why !== "shielded") return t(why === "must_move" ? "help.barred.must_move" : "help.barred.nobody");
  const names = listOf(seats.map((seat) => seatAt(view.seats, seat).name));
  return t("help.barred.shielded", { names, count: seats.length });
}

/** The board, given the legal places and the piece that awaits the player's confirmation or the table's answer. */
export function GameBoard({ view }: { view: GameView }) {
  const current = intent.value;
  const sending = sentPlacement.value;
  const unconfirmed = sending ? undefined : placed.value[0];
  const { colour } = seatAt(view.seats, view.seat);
  const pieces = useMemo(() => piecesOf(view), [view]);
  const stored = { pieces, robber: view.robber, pirate: view.pirate };
  const targets = useMemo(() => (sending ? [] : targetsOf(view, current)), [view.legal, current, sending]);
  const movingRobber = targets.some(({ kind }) => kind === "robber" || kind === "pirate");
  const barred = movingRobber ? view.advice?.barred : undefined;
  const lifted = !sending && current.kind === "sail" && current.from;

  // When only the board can answer, a player on the keyboard is taken there.
  const mustPlace = targets.length > 0 && (view.turn.step !== "act" || current.kind !== "idle");
  useEffect(() => {
    const typing = document.activeElement?.closest("input, dialog");
    if (mustPlace && lastInput.peek() === "keyboard" && !typing) focusTargets();
  }, [mustPlace, current, view.turn.step, view.pieces]);

  return (
    <div class="game-board">
      <WithChips scene={view} view={view}>
        <Board
          map={view.board}
          {...(sending ? withPending(stored, sending, colour) : stored)}
          colour={colour}
          targets={targets}
          barred={barred?.map((hex) => ({ at: hex.at, reason: whyBarred(view, hex) }))}
          highlight={[...new Set(lifted ? [lifted] : [...pointedAt.value, ...notedPlaces()])]}
          ghost={unconfirmed && { kind: figureOf(unconfirmed), at: placeOf(unconfirmed), colour }}
          floatingTips={layout.value === "laptop" && lastInput.value !== "touch"}
          onPick={(target, via) => busy.peek() || isSecondClick() || pickTarget(view, current, target, via)}
        />
      </WithChips>
    </div>
  );
}
