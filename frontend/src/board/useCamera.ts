import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Camera } from "./camera";
import type { Chart } from "./chart";
import { pointOf } from "./geometry";
import { scaleAt } from "./scale";

/** A camera on `world` within `surface`. The component draws again only when the scale's class or `zoomed` changes. */
export function useCamera({ box, map }: Chart, still: boolean) {
  const surface = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const [scale, setScale] = useState<ReturnType<typeof scaleAt> | null>(null);
  const [zoomed, setZoomed] = useState(false);
  const { x, y, width, height } = box;
  useLayoutEffect(() => {
    if (!surface.current || !world.current) return;
    const hexes = map.hexes.map(({ at }) => pointOf(at));
    const started = new Camera(surface.current, world.current, { x, y, width, height }, hexes, (sight) => {
      setScale(scaleAt(sight.pixelsPerUnit));
      setZoomed(sight.zoomed);
    });
    camera.current = started;
    return () => started.stop();
  }, [x, y, width, height, still]);
  const drawn = scale !== null;
  useEffect(() => {
    // Should the line drop just now, the board still takes taps.
    if (drawn && !still) camera.current?.followGestures().catch(() => undefined);
  }, [drawn, x, y, width, height, still]);
  return { surface, world, camera, scale, zoomed };
}
