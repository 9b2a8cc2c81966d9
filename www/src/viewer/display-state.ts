/** The display state of one image. It is never sent to the engine, so it cannot change a score. */

import { computed, signal } from "@preact/signals";
import type { Quadrilateral } from "../../generated/engine.js";
import { clamp, clampToSize, type Point, type Size, type Span } from "../geometry.ts";

const MAX_ZOOM = 24;
export const MIN_WINDOW_WIDTH = 0.05;
export const MAX_WINDOW_WIDTH = 2;

/** These settings persist across images. */
export const showsContours = signal(true);
export const showsSaliency = signal(false);
export const heatMapOpacity = signal(0.5);

export class DisplayState {
  /** `size` is in image pixels, and `viewportSize` in screen pixels. */
  readonly size: Size;
  readonly viewportSize = signal<Size>([1, 1]);
  /** 1 fits the whole image in the viewport. */
  readonly zoom = signal(1);
  /** The image point at the centre of the viewport. */
  readonly centre;
  /** Window width and level, as fractions of the full intensity range. */
  readonly windowWidth = signal(1);
  readonly windowLevel = signal(0.5);
  readonly isInverted = signal(false);
  readonly ruler = signal<Span | undefined>(undefined);
  /** A box that is being drawn or moved, and is not yet submitted. */
  readonly draft = signal<Span | undefined>(undefined);
  /** Likewise a scan area, and the corner of it that the arrow keys move. */
  readonly draftArea = signal<Quadrilateral | undefined>(undefined);
  readonly selectedCorner = signal(0);

  /** Screen pixels per image pixel. */
  readonly scale = computed(() => {
    const [width, height] = this.viewportSize.value;
    return Math.min(width / this.size[0], height / this.size[1]) * this.zoom.value;
  });

  constructor(size: Size) {
    this.size = size;
    this.centre = signal<Point>([size[0] / 2, size[1] / 2]);
  }

  /** Converts a point from viewport to image coordinates. */
  toImagePoint([x, y]: Point): Point {
    const [width, height] = this.viewportSize.value;
    const [cx, cy] = this.centre.value;
    const scale = this.scale.value;
    return [cx + (x - width / 2) / scale, cy + (y - height / 2) / scale];
  }

  /** `dx` and `dy` are in screen pixels. */
  pan([dx, dy]: Point): void {
    const [x, y] = this.centre.value;
    const scale = this.scale.value;
    this.centre.value = clampToSize([x - dx / scale, y - dy / scale], this.size);
  }

  /** Zooms by `factor`, keeping the image point `anchor` fixed on screen. */
  zoomBy(factor: number, anchor: Point = this.centre.value): void {
    const zoom = clamp(this.zoom.value * factor, 1, MAX_ZOOM);
    const ratio = this.zoom.value / zoom;
    const [x, y] = this.centre.value;
    this.zoom.value = zoom;
    this.centre.value =
      zoom === 1
        ? [this.size[0] / 2, this.size[1] / 2]
        : clampToSize([anchor[0] + (x - anchor[0]) * ratio, anchor[1] + (y - anchor[1]) * ratio], this.size);
  }

  /** Positive `dx` widens the window and positive `dy` raises the level, as on a PACS workstation. */
  adjustWindow([dx, dy]: Point): void {
    this.windowWidth.value = clamp(this.windowWidth.value + dx / 400, MIN_WINDOW_WIDTH, MAX_WINDOW_WIDTH);
    this.windowLevel.value = clamp(this.windowLevel.value + dy / 600, 0, 1);
  }

  reset(): void {
    this.zoomBy(0);
    this.windowWidth.value = 1;
    this.windowLevel.value = 0.5;
    this.isInverted.value = false;
  }
}
