import { useLayoutEffect } from "preact/hooks";
import type { Film } from "../../features/replays/film";
import type { Playback } from "../../features/replays/usePlayback";
import { t } from "../../platform/words";
import { Button, IconButton } from "../../ui";

function useKeys({ move, last, goTo, togglePlay }: Playback): void {
  useLayoutEffect(() => {
    const targets: Record<string, number> = { ArrowLeft: move - 1, ArrowRight: move + 1, Home: 0, End: last };
    function onKey(event: KeyboardEvent) {
      const within = (selector: string) => (event.target as Element).closest(selector);
      if (event.altKey || event.ctrlKey || event.metaKey || within("input, select, dialog")) return;
      const target = targets[event.key];
      if (target !== undefined) goTo(target);
      else if (event.key === " " && !within("button, a")) togglePlay();
      else return;
      event.preventDefault();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}

/** The scrubber, marked with the turning points, and the buttons under it. */
export function Transport({ film, playback }: { film: Film; playback: Playback }) {
  const { move, last, playing, speed, goTo } = playback;
  const stops = film.turning_points.map((point) => point.move + 1);
  const position = t("replay.position", { move, last });
  useKeys(playback);
  return (
    <section class="transport night" aria-label={t("replay.controls")}>
      <div class="scrubber">
        {stops.map((stop) => (
          <i key={stop} style={{ left: `calc(10px + (100% - 20px) * ${stop / last})` }} />
        ))}
        <input
          type="range"
          min={0}
          max={last}
          value={move}
          aria-label={t("replay.move")}
          aria-valuetext={position}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p data-testid="position">
        {move} / {last}
      </p>
      <div class="transport-buttons">
        <IconButton
          icon="ui-first"
          label={t("replay.previousPoint")}
          onClick={() => goTo(stops.findLast((stop) => stop < move) ?? 0)}
        />
        <IconButton icon="ui-left" label={t("replay.previous")} onClick={() => goTo(move - 1)} />
        <IconButton
          kind="primary"
          icon={playing ? "ui-pause" : "ui-play"}
          label={t(playing ? "replay.pause" : "replay.play")}
          onClick={playback.togglePlay}
        />
        <IconButton icon="ui-right" label={t("replay.next")} onClick={() => goTo(move + 1)} />
        <IconButton
          icon="ui-last"
          label={t("replay.nextPoint")}
          onClick={() => goTo(stops.find((stop) => stop > move) ?? last)}
        />
        <Button
          kind="bare"
          class="square"
          aria-label={t("replay.speed", { speed })}
          onClick={playback.nextSpeed}
        >
          {speed}×
        </Button>
      </div>
    </section>
  );
}
