/** Reads back what the browser has decoded, through a canvas. */

import type { ExternalFrame } from "../generated/engine.js";

type Draw = (context: OffscreenCanvasRenderingContext2D) => void;

/** Returns a function that gives the pixels of a drawing. Its canvas is allocated on the first call. */
export function createFrameDrawer(width: number, height: number): (draw: Draw) => ExternalFrame {
  let context: OffscreenCanvasRenderingContext2D | null = null;
  return (draw) => {
    context ??= new OffscreenCanvas(width, height).getContext("2d", {
      alpha: false,
      willReadFrequently: true,
    });
    if (!context) throw new Error(`No canvas of ${String(width)} by ${String(height)} pixels is available.`);
    draw(context);
    const rgba = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
    return { rgba, width, rotation: 0, flip: false };
  };
}
