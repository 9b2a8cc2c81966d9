/** Gives the engine the browser's decoders for videos and for HEIC or AVIF stills. */

import type { ExternalDecoder, ExternalStream } from "../generated/engine.js";
import { createFrameDrawer } from "./frame-drawer.js";

/** Resolves to the name of the codec if the browser lacks it. */
type OpenDecoder = (stream: ExternalStream) => Promise<ExternalDecoder | string>;

async function openStill(file: Blob, format: string): Promise<ExternalDecoder | string> {
  if (typeof createImageBitmap === "undefined") return format;
  // A browser rejects an unknown format and a damaged file alike.
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return format;
  const { width, height } = bitmap;
  const drawFrame = createFrameDrawer(width, height);
  return {
    frameCount: 1,
    seconds: 0,
    width,
    height,
    readFrame: () => Promise.resolve(drawFrame((context) => context.drawImage(bitmap, 0, 0))),
    close: () => bitmap.close(),
  };
}

/** Returns the engine's callback for the streams in `file`. */
export function createDecoderOpener(file: Blob | Uint8Array): OpenDecoder {
  return async ({ format, is_video: isVideo, ranges }) => {
    const stream = new Blob(ranges.map(({ start, end }) => file.slice(start, end)));
    if (!isVideo) return openStill(stream, format);
    if (typeof VideoDecoder === "undefined") return format;
    const { openVideo } = await import("./video-decoder.js");
    return openVideo(stream, format);
  };
}
