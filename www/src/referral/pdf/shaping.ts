/** Text in any script, shaped by the browser with the device's fonts. Lengths are in points. */

import { createContext, releaseContext } from "../canvas.ts";
import { detectDirection, type Direction } from "../letter.ts";

/** 288 dots per inch. */
const PIXELS_PER_POINT = 4;
/** Four grey levels smooth the edges, in about half the bytes of sixteen. */
export const BITS_PER_PIXEL = 2;
const PIXELS_PER_BYTE = 8 / BITS_PER_PIXEL;
const WHITE = 2 ** BITS_PER_PIXEL - 1;

export interface Font {
  size: number;
  isBold: boolean;
}

export interface TextBitmap {
  /** Grey, row-major, with each row padded to whole bytes. */
  bytes: Uint8Array;
  columnCount: number;
  rowCount: number;
  /** The extent of the bitmap from the left end of the baseline. */
  left: number;
  ascent: number;
  width: number;
  height: number;
}

let measuringContext: CanvasRenderingContext2D | undefined;

function formatFont({ size, isBold }: Font): string {
  return `${isBold ? "bold " : ""}${String(size * PIXELS_PER_POINT)}px Helvetica, Arial, sans-serif`;
}

function applyFont(context: CanvasRenderingContext2D, font: Font, direction: Direction): void {
  context.font = formatFont(font);
  context.direction = direction;
  context.textAlign = "left";
}

function measureInPixels(text: string, font: Font, direction: Direction): TextMetrics {
  measuringContext ??= createContext(1, 1);
  applyFont(measuringContext, font, direction);
  return measuringContext.measureText(text);
}

export function measureShapedWidth(text: string, font: Font, direction: Direction): number {
  return measureInPixels(text, font, direction).width / PIXELS_PER_POINT;
}

/** Splits `text` into letters, each with its combining marks. */
export function splitClusters(text: string): string[] {
  return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

export function rasterizeText(text: string, font: Font, direction: Direction): TextBitmap {
  const metrics = measureInPixels(text, font, direction);
  // Glyphs may overhang their advance widths.
  const padding = Math.ceil((font.size * PIXELS_PER_POINT) / 4);
  const ascent = Math.ceil(metrics.actualBoundingBoxAscent) + 1;
  const rowCount = Math.max(ascent + Math.ceil(metrics.actualBoundingBoxDescent) + 1, 1);
  const columnCount = PIXELS_PER_BYTE * Math.ceil((metrics.width + 2 * padding) / PIXELS_PER_BYTE);
  const context = createContext(columnCount, rowCount);
  applyFont(context, font, direction);
  context.fillText(text, padding, ascent);
  const { data } = context.getImageData(0, 0, columnCount, rowCount);
  releaseContext(context);
  const bytes = new Uint8Array((columnCount * rowCount) / PIXELS_PER_BYTE);
  for (let byteIndex = 0; byteIndex < bytes.length; byteIndex++) {
    let packed = 0;
    for (let offset = 0; offset < PIXELS_PER_BYTE; offset++) {
      const alpha = data[4 * (byteIndex * PIXELS_PER_BYTE + offset) + 3] ?? 0;
      packed = (packed << BITS_PER_PIXEL) | Math.round(WHITE * (1 - alpha / 255));
    }
    bytes[byteIndex] = packed;
  }
  return {
    bytes,
    columnCount,
    rowCount,
    left: -padding / PIXELS_PER_POINT,
    ascent: ascent / PIXELS_PER_POINT,
    width: columnCount / PIXELS_PER_POINT,
    height: rowCount / PIXELS_PER_POINT,
  };
}

/** Returns the code points of one line from left to right, which is the order that PDF readers expect. */
export function listVisualOrder(text: string, font: Font, direction: Direction): string[] {
  const line = document.createElement("div");
  Object.assign(line.style, {
    position: "fixed",
    visibility: "hidden",
    whiteSpace: "pre",
    font: formatFont(font),
    direction,
  });
  const node = line.appendChild(new Text(text));
  document.body.append(line);
  const range = new Range();
  let offset = 0;
  const clusters = splitClusters(text).map((cluster) => {
    range.setStart(node, offset);
    offset += cluster.length;
    range.setEnd(node, offset);
    const { left, right } = range.getBoundingClientRect();
    const codePoints = Array.from(cluster);
    return {
      centre: (left + right) / 2,
      codePoints: detectDirection(cluster) === "rtl" ? codePoints.reverse() : codePoints,
    };
  });
  line.remove();
  return clusters.sort((a, b) => a.centre - b.centre).flatMap(({ codePoints }) => codePoints);
}
