import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { decoderPool } from "../engine/engine.ts";
import type { Entry } from "../worklist/entry.ts";

const MAX_SIDE = 96;

/** By entry, with the frame that each shows. They go with their entries, and take up to 36 kB each. */
const thumbnails = new WeakMap<Entry, { frame: number; bitmap: ImageBitmap }>();

async function loadThumbnail(entry: Entry, frame: number, signal: AbortSignal): Promise<ImageBitmap> {
  const { bitmap } = await decoderPool.run(
    async (engine) => {
      const cached = thumbnails.get(entry);
      return cached?.frame === frame
        ? cached
        : engine.renderImage({ source: entry.source, frame, maxSide: MAX_SIDE });
    },
    { signal },
  );
  thumbnails.set(entry, { frame, bitmap });
  return bitmap;
}

/** It is decoded only once it scrolls into view. An image that cannot be decoded leaves it black. */
export function Thumbnail({ entry }: { entry: Entry }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = entry.frame.value;
  const isDecodable = entry.info.value !== undefined;
  useEffect(() => {
    const element = canvas.current;
    if (!element || !isDecodable) return undefined;
    const abortController = new AbortController();
    const drawBitmap = (bitmap: ImageBitmap): void => {
      Object.assign(element, { width: bitmap.width, height: bitmap.height });
      element.getContext("2d")?.drawImage(bitmap, 0, 0);
    };
    const observer = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      loadThumbnail(entry, frame, abortController.signal).then(drawBitmap, () => undefined);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      abortController.abort();
    };
  }, [entry, frame, isDecodable]);
  return <canvas ref={canvas} class="thumbnail" width={0} height={0} />;
}
