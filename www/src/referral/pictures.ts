/** Renders a referral's pictures to JPEG from masked pixels. The preview and the PDF show the same files. */

import type { TileMap } from "../../generated/engine.js";
import { decoderPool } from "../engine/engine.ts";
import { computeHeatColour } from "../viewer/overlays.tsx";
import { entries } from "../worklist/entries.ts";
import { createContext, releaseContext } from "./canvas.ts";
import { detectDirection, type Picture } from "./letter.ts";

/** The longer side in pixels of a whole view, and of an enlargement. */
const VIEW_SIDE = 800;
const ENLARGEMENT_SIDE = 560;
/** Limits the memory that the source of an enlargement takes. */
const MAX_SOURCE_SIDE = 4096;
const JPEG_QUALITY = 0.8;
/** As in the viewer. */
const MARK_COLOURS = { outline: "#ffe14d", candidate: "#ffe14d", box: "#5cc0ff" };
const TILE_OPACITY = 0.5;

function drawTiles(context: CanvasRenderingContext2D, { box, columns, rows, probabilities }: TileMap): void {
  const grid = createContext(columns, rows);
  const colours = new Uint8ClampedArray(probabilities.flatMap(computeHeatColour));
  grid.putImageData(new ImageData(colours, columns, rows), 0, 0);
  context.save();
  context.globalAlpha = TILE_OPACITY;
  context.imageSmoothingEnabled = false;
  context.drawImage(grid.canvas, ...box);
  context.restore();
}

/** `unit` is a hundredth of the picture's longer side, in source pixels. */
function drawMarks(context: CanvasRenderingContext2D, { marks }: Picture, unit: number): void {
  context.lineWidth = 0.45 * unit;
  context.lineJoin = "round";
  for (const { kind, points, label } of marks) {
    context.strokeStyle = context.fillStyle = MARK_COLOURS[kind];
    context.setLineDash(kind === "candidate" ? [1.5 * unit, unit] : []);
    context.beginPath();
    for (const point of points) context.lineTo(...point);
    context.closePath();
    context.stroke();
    if (!label) continue;
    const [x, y] = points.reduce((top, point) => (point[1] < top[1] ? point : top));
    context.font = `bold ${String(6 * unit)}px sans-serif`;
    context.fillText(label, x, Math.max(y - unit, 6 * unit));
  }
}

/** `length` is in canvas pixels. */
function drawScaleBar(context: CanvasRenderingContext2D, length: number, label: string): void {
  const [margin, fontSize, thickness] = [12, 34, 6];
  const { height } = context.canvas;
  context.font = `${String(fontSize)}px sans-serif`;
  const panelHeight = fontSize + thickness + 2 * margin;
  context.fillStyle = "#000";
  context.fillRect(
    0,
    height - panelHeight,
    Math.max(length, context.measureText(label).width) + 2 * margin,
    panelHeight,
  );
  context.fillStyle = "#fff";
  context.fillRect(margin, height - margin - thickness, length, thickness);
  context.direction = detectDirection(label);
  context.textAlign = "left";
  context.fillText(label, margin, height - 2 * margin - thickness);
}

async function renderPicture(picture: Picture, signal: AbortSignal): Promise<Blob | undefined> {
  const { entryId, frame, size, masking, crop, tiles, scaleBar } = picture;
  const source = entries.peek().find(({ id }) => id === entryId)?.source;
  if (!source) return undefined;
  const [left, top, width, height] = crop;
  const side = width < size[0] || height < size[1] ? ENLARGEMENT_SIDE : VIEW_SIDE;
  const scale = side / Math.max(width, height);
  const maxSide = Math.min(Math.ceil(scale * Math.max(...size)), MAX_SOURCE_SIDE);
  const { bitmap } = await decoderPool.run(
    (engine) => engine.renderImage({ source, sourceId: entryId, frame, maxSide, masking }),
    { signal },
  );
  const context = createContext(Math.ceil(width * scale), Math.ceil(height * scale));
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, ...size);
  bitmap.close();
  if (tiles) drawTiles(context, tiles);
  drawMarks(context, picture, Math.max(width, height) / 100);
  context.resetTransform();
  if (scaleBar) drawScaleBar(context, scaleBar.length * scale, scaleBar.label);
  const jpeg = await new Promise<Blob | null>((resolve) =>
    context.canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY),
  );
  releaseContext(context);
  return jpeg ?? undefined;
}

/** Holds each picture by its description, so that an edit of the text decodes nothing again. */
export class PictureCache {
  readonly #jobs = new Map<string, { jpeg: Promise<Blob | undefined>; abortController: AbortController }>();

  /** Resolves to undefined if the image cannot be decoded, or `retain` has dropped `picture`. */
  load(picture: Picture): Promise<Blob | undefined> {
    const key = JSON.stringify(picture);
    let job = this.#jobs.get(key);
    if (!job) {
      const abortController = new AbortController();
      job = { jpeg: renderPicture(picture, abortController.signal).catch(() => undefined), abortController };
      this.#jobs.set(key, job);
    }
    return job.jpeg;
  }

  /** Drops every picture but `pictures`. */
  retain(pictures: Picture[]): void {
    const keys = new Set(pictures.map((picture) => JSON.stringify(picture)));
    for (const [key, { abortController }] of this.#jobs) {
      if (keys.has(key)) continue;
      abortController.abort();
      this.#jobs.delete(key);
    }
  }
}
