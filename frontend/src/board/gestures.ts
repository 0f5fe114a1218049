/** Pinch, pan and wheel. This is a tenth of the client, so it is fetched once the board is drawn. */

import { select } from "d3-selection";
import "d3-transition";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { reducedMotion } from "../ui/animate";

/** A scale `k` and then a shift, in pixels. */
export interface Zoom {
  k: number;
  x: number;
  y: number;
}

type Pixel = [x: number, y: number];

const GLIDE_MS = 240;

export class Gestures {
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(8);
  private readonly keepWithinExtent = this.behaviour.constrain();
  private readonly surface;

  constructor(element: HTMLElement, onZoom: (zoom: Zoom) => void, onEnd: () => void) {
    this.surface = select(element);
    this.behaviour
      .on("zoom", (event: D3ZoomEvent<HTMLElement, unknown>) => onZoom(event.transform))
      .on("end", onEnd);
    this.surface.call(this.behaviour).on("dblclick.zoom", null);
  }

  stop(): void {
    this.surface.interrupt().on(".zoom", null);
  }

  /** `nearest` gives, for the middle of the view, the nearest point at which it may rest. */
  limit(size: Pixel, closest: number, nearest: (middle: Pixel) => Pixel): void {
    const extent: [Pixel, Pixel] = [[0, 0], size];
    this.behaviour.constrain((wanted) => {
      const middle = wanted.invert([size[0] / 2, size[1] / 2]);
      const [x, y] = nearest(middle);
      return this.keepWithinExtent(wanted.translate(middle[0] - x, middle[1] - y), extent, extent);
    });
    this.behaviour.extent(extent).translateExtent(extent).scaleExtent([1, closest]);
  }

  jumpTo(k: number, centre: Pixel): void {
    this.behaviour.scaleTo(this.surface, k);
    this.behaviour.translateTo(this.surface, ...centre);
  }

  fit(): void {
    this.behaviour.transform(this.glide(), zoomIdentity);
  }

  panTo(centre: Pixel): void {
    this.behaviour.translateTo(this.glide(), ...centre);
  }

  zoomTo(k: number, pivot: Pixel): void {
    this.behaviour.scaleTo(this.glide(), k, pivot);
  }

  private glide() {
    return this.surface.transition().duration(reducedMotion() ? 0 : GLIDE_MS);
  }
}
