/**
 * Fits the board to its box, and follows the gestures. During a gesture the world is only transformed, which the
 * compositor does without painting; when the gesture ends it is laid out at its new size, and is sharp again.
 */

import type { Box, Point } from "./geometry";
import type { Gestures, Zoom } from "./gestures";

export interface Sight {
  pixelsPerUnit: number;
  zoomed: boolean;
}

const HEX_RADIUS = 100;
/** The closest view, in pixels per unit: a hex radius of 130 px. */
const CLOSEST = 1.3;

export class Camera {
  private readonly resizes = new ResizeObserver(() => this.measure());
  private gestures?: Gestures;
  private stopped = false;
  private zoom: Zoom = { k: 1, x: 0, y: 0 };
  /** A tap ends a gesture too, and has moved nothing. */
  private settledAt = this.zoom;
  /** Pixels per unit, and the world's top left corner, when the whole map is in sight. */
  private fitted = { scale: 1, x: 0, y: 0 };
  private size = { width: 0, height: 0 };
  private laidOut = { pixelsPerUnit: 0, setting: "" };

  constructor(
    private readonly surface: HTMLElement,
    private readonly world: HTMLElement,
    private readonly box: Box,
    private readonly hexes: readonly Point[],
    private readonly onSettle: (sight: Sight) => void,
  ) {
    this.measure();
    this.resizes.observe(surface);
  }

  async followGestures(): Promise<void> {
    const { Gestures } = await import("./gestures");
    if (this.stopped) return;
    const follow = (zoom: Zoom) => {
      this.zoom = zoom;
      this.place();
    };
    this.gestures = new Gestures(this.surface, follow, () => this.zoom !== this.settledAt && this.settle());
    this.limitGestures();
    this.surface.dataset.gestures = "";
  }

  stop(): void {
    this.stopped = true;
    this.resizes.disconnect();
    if (this.zoom.k !== 1) this.gestures?.jumpTo(1, [0, 0]);
    this.gestures?.stop();
  }

  get pixelsPerUnit(): number {
    return this.fitted.scale * this.zoom.k;
  }

  /** The board's point under a point of the window. */
  pointAt(clientX: number, clientY: number): Point {
    const { left, top, width } = this.world.getBoundingClientRect();
    const units = this.box.width / width;
    return { x: this.box.x + (clientX - left) * units, y: this.box.y + (clientY - top) * units };
  }

  sees(point: Point): boolean {
    const [x, y] = this.onSurface(point);
    return x >= 0 && y >= 0 && x <= this.size.width && y <= this.size.height;
  }

  fit(): void {
    if (this.zoom.k !== 1) this.gestures?.fit();
  }

  /** Pans to a point, if it is out of sight. */
  reveal(point: Point): void {
    if (!this.sees(point)) this.gestures?.panTo(this.whenFitted(point));
  }

  /** Zooms around a point, which stays where it is on the screen. */
  zoomTo(pixelsPerUnit: number, around: Point): void {
    this.gestures?.zoomTo(pixelsPerUnit / this.fitted.scale, this.onSurface(around));
  }

  private whenFitted({ x, y }: Point): [number, number] {
    const { fitted, box } = this;
    return [fitted.x + (x - box.x) * fitted.scale, fitted.y + (y - box.y) * fitted.scale];
  }

  private onSurface(point: Point): [number, number] {
    const [x, y] = this.whenFitted(point);
    return [this.zoom.x + x * this.zoom.k, this.zoom.y + y * this.zoom.k];
  }

  private limitGestures(): void {
    const closest = Math.max(1.5, CLOSEST / this.fitted.scale);
    this.gestures?.limit([this.size.width, this.size.height], closest, (middle) => this.overMap(middle));
  }

  /** The nearest point that is over a hex. The middle of the view stays on one, so the map is never out of sight. */
  private overMap([x, y]: [number, number]): [number, number] {
    const ways = this.hexes.map((hex) => {
      const [hexX, hexY] = this.whenFitted(hex);
      return { across: hexX - x, down: hexY - y, length: Math.hypot(hexX - x, hexY - y) };
    });
    const way = ways.sort((a, b) => a.length - b.length)[0];
    const reach = HEX_RADIUS * this.fitted.scale;
    if (!way || way.length <= reach) return [x, y];
    const share = 1 - reach / way.length;
    return [x + way.across * share, y + way.down * share];
  }

  private measure(): void {
    const { clientWidth: width, clientHeight: height } = this.surface;
    if (!width || !height) return;
    const margin = Math.min(width, height) > 600 ? 12 : 2;
    const scale = Math.min((width - 2 * margin) / this.box.width, (height - 2 * margin) / this.box.height);
    const before = this.pixelsPerUnit;
    const reshaped = Math.abs(Math.log((width * height) / (this.size.width * this.size.height))) > 0.3;
    const { left, top } = this.surface.getBoundingClientRect();
    const centre = this.pointAt(left + width / 2, top + height / 2);
    this.size = { width, height };
    this.fitted = {
      scale,
      x: (width - this.box.width * scale) / 2,
      y: (height - this.box.height * scale) / 2,
    };
    this.limitGestures();
    if (this.zoom.k === 1) this.settle();
    // A player who zoomed in keeps their view when the dock or the address bar nudges the box.
    else this.gestures?.jumpTo(reshaped ? 1 : before / scale, this.whenFitted(centre));
  }

  private place(): void {
    const [x, y] = this.onSurface(this.box).map(Math.round);
    const scale = this.pixelsPerUnit / (this.laidOut.pixelsPerUnit || this.pixelsPerUnit);
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  private settle(): void {
    this.settledAt = this.zoom;
    const { pixelsPerUnit } = this;
    const zoomed = this.zoom.k > 1.001;
    const setting = `${innerWidth} ${innerHeight} ${zoomed}`;
    // A sheet that takes some of the board's room only shrinks the picture: painting it again would delay the sheet.
    if (zoomed || setting !== this.laidOut.setting || pixelsPerUnit > this.laidOut.pixelsPerUnit) {
      this.laidOut = { pixelsPerUnit, setting };
      this.world.style.width = `${this.box.width * pixelsPerUnit}px`;
      this.world.style.height = `${this.box.height * pixelsPerUnit}px`;
      this.onSettle({ pixelsPerUnit, zoomed });
    }
    this.place();
  }
}
