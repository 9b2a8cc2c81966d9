/** Returns the context of a new canvas. It is held in main memory, since its pixels are read back. */
export function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context)
    throw new Error(`The browser refused a canvas of ${String(width)} x ${String(height)} pixels.`);
  return context;
}

/** Safari limits the memory of all canvases, and frees it late. */
export function releaseContext({ canvas }: CanvasRenderingContext2D): void {
  Object.assign(canvas, { width: 0, height: 0 });
}
