import { useMemo, useRef } from "preact/hooks";
import type { Colour } from "../art";
import { t } from "../platform/words";
import { classes, IconButton } from "../ui";
import { type Choice, Choices, choicesOf } from "./Choices";
import { chartOf } from "./chart";
import { pointOf, shapeOf } from "./geometry";
import { Layer } from "./Layer";
import { GhostPiece, Highlight, PendingRing } from "./Marks";
import { notesAt } from "./naming";
import { Position } from "./Position";
import { FloatingTip, TipMessage } from "./Tip";
import type { Barred, BoardMap, Ghost, Piece, Place, Target, Via } from "./types";
import { useCamera } from "./useCamera";
import { usePicking } from "./usePicking";
import { useStable } from "./useStable";
import "./board.css";

export interface BoardProps {
  map: BoardMap;
  pieces?: readonly Piece[];
  robber?: Place | null;
  pirate?: Place | null;
  targets?: readonly Target[];
  barred?: readonly Barred[];
  /** The piece that awaits confirmation. */
  ghost?: Ghost | null;
  /** The place of a piece that is shown before it is stored. */
  pending?: Place;
  /** The viewer's colour, for the preview under a mouse or the keyboard's focus. */
  colour?: Colour;
  highlight?: readonly Place[];
  /** Hexes to mark with a warning sign. */
  warnings?: readonly Place[];
  onPick?: (target: Target, via: Via) => void;
  onMiss?: () => void;
  /** A tip follows the mouse or the focus. Otherwise it is a message, because it would cover places to tap. */
  floatingTips?: boolean;
  /** No pinch or pan, so that a page can scroll over the board. */
  still?: boolean;
}

function previewOf(target: Target | undefined, colour: Colour | undefined): Ghost | null {
  if (!target || !colour || target.kind === "move" || target.kind === "swap") return null;
  return { kind: target.kind === "route" ? "road" : target.kind, at: target.at, colour };
}

/** Any map, with what stands on it. It knows no rules: it is told what may be picked. */
export function Board({
  map,
  robber,
  pirate,
  ghost,
  pending,
  colour,
  highlight = [],
  still = false,
  floatingTips = false,
  ...props
}: BoardProps) {
  const chart = chartOf(map);
  const { box } = chart;
  const pieces = useStable(props.pieces ?? []);
  const targets = useStable(props.targets ?? []);
  const barred = useStable(props.barred ?? []);
  const warnings = useStable(props.warnings ?? []);
  const choices = useMemo(() => choicesOf(chart, targets, barred), [chart, targets, barred]);
  const { surface, world, camera, scale, zoomed } = useCamera(chart, still);
  const picking = usePicking({ choices, camera, onPick: props.onPick, onMiss: props.onMiss });
  const { looked } = picking;

  // Preact skips an element that it has already seen, so a ghost or a hover draws none of the position again.
  const position = useMemo(
    () => <Position {...{ chart, scale, pieces, robber, pirate, choices, warnings }} />,
    [chart, scale, pieces, robber, pirate, choices, warnings],
  );
  const latest = useRef(picking);
  latest.current = picking;
  const buttons = useMemo(() => {
    const onClick = (choice: Choice, event: MouseEvent) => latest.current.onClick(choice, event);
    const onFocus = (choice: Choice | null) => latest.current.onFocus(choice);
    return choices.length > 0 && <Choices {...{ chart, choices, pieces, onClick, onFocus }} />;
  }, [chart, choices, pieces]);

  const shown = ghost ?? previewOf(looked?.target, colour);
  const explained = looked && (looked.reason || shapeOf(looked.at) === "corner") ? looked : undefined;
  const tip = explained ?? (ghost && shapeOf(ghost.at) === "corner" ? { at: ghost.at } : undefined);
  const aimOf = (at: Place) => choices.find((choice) => choice.at === at)?.point ?? pointOf(at);

  return (
    <section
      class={classes("board", still && "still")}
      aria-label={t("board.name")}
      data-ghost={ghost?.at}
      data-zoomed={zoomed || undefined}
    >
      <div
        ref={surface}
        class={classes("board-surface", looked?.target && "aiming")}
        {...picking.surfaceHandlers}
      >
        <div
          ref={world}
          class={classes("board-world", scale?.small && "board-small")}
          style={{ "--units": box.width }}
        >
          {position}
          <Layer name="pointed" box={box}>
            {scale && shown && <GhostPiece ghost={shown} chart={chart} scale={scale} />}
            {scale && pending && <PendingRing at={pending} scale={scale} />}
            {scale && highlight.map((at) => <Highlight key={at} at={at} point={aimOf(at)} scale={scale} />)}
          </Layer>
          {buttons}
          {floatingTips && explained && (
            <FloatingTip chart={chart} note={notesAt(pieces, explained.at)} {...explained} />
          )}
        </div>
      </div>
      {!floatingTips && tip && <TipMessage chart={chart} note={notesAt(pieces, tip.at)} {...tip} />}
      {zoomed && (
        <IconButton
          class="board-fit"
          data-floats
          kind="ghost"
          icon="ui-fit"
          label={t("board.fit")}
          onClick={() => camera.current?.fit()}
        />
      )}
    </section>
  );
}
