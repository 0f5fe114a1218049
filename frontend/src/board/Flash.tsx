import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MILLISECONDS, reducedMotion } from "../ui/animate";
import type { Chart } from "./chart";
import { pointOf, tileAt } from "./geometry";
import { Layer } from "./Layer";
import type { Place } from "./types";

const flashing = signal<{ hexes: Place[]; delay: number } | null>(null);

/** Lights up these hexes, and no others, on the board that is in sight. */
export function flashHexes(hexes: Place[], delay = 0): void {
  flashing.value = hexes.length > 0 ? { hexes: [...new Set(hexes)], delay } : null;
}

/** Where a place is in the window, or null when no board is in sight. */
export function placeOnScreen(at: Place): DOMPoint | null {
  const matrix = document.querySelector<SVGSVGElement>(".board-scenery svg")?.getScreenCTM();
  return matrix ? DOMPoint.fromPoint(pointOf(at)).matrixTransform(matrix) : null;
}

export function Flash({ chart }: { chart: Chart }) {
  const ref = useRef<HTMLDivElement>(null);
  const flash = flashing.value;
  useLayoutEffect(() => {
    if (!flash || !ref.current) return;
    const animation = reducedMotion()
      ? ref.current.animate({ opacity: [1, 0] }, MILLISECONDS.fade)
      : ref.current.animate(
          { opacity: [0, 1, 0.4, 1, 0] },
          { duration: MILLISECONDS.flash, delay: flash.delay },
        );
    animation.onfinish = () => {
      flashing.value = null;
    };
    return () => {
      animation.cancel();
      if (flashing.peek() === flash) flashing.value = null;
    };
  }, [flash]);
  return (
    flash && (
      <Layer name="flash" box={chart.box} ref={ref}>
        {flash.hexes.map((at) => (
          <path
            key={at}
            data-flash={at}
            d={tileAt(pointOf(at))}
            fill="#fffbe0"
            fill-opacity=".5"
            stroke="#fff"
            stroke-width="8"
          />
        ))}
      </Layer>
    )
  );
}
