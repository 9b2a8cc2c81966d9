/** Displays pixels decoded by the engine, so that the clinician and the model see the same image. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Masking } from "../../generated/engine.js";
import { decoderPool } from "../engine/engine.ts";
import { getErrorMessage } from "../engine/worker-client.ts";
import type { Entry } from "../worklist/entry.ts";

export interface RenderedImage {
  bitmap?: ImageBitmap;
  /** The frame that `bitmap` shows, from 0. */
  frame?: number;
  /** Set if decoding failed. */
  errorMessage?: string;
  /** False while this is the result of an earlier request. */
  isCurrent: boolean;
}

export function useRenderedImage(
  entry: Entry,
  frame: number,
  maxSide: number,
  masking?: Masking,
): RenderedImage {
  const requestKey = JSON.stringify([entry.number, frame, maxSide, masking]);
  const [rendered, setRendered] = useState<Omit<RenderedImage, "isCurrent"> & { requestKey?: string }>({});
  useEffect(() => {
    const abortController = new AbortController();
    const { signal } = abortController;
    decoderPool
      .run(
        (engine) => engine.renderImage({ source: entry.source, sourceId: entry.id, frame, maxSide, masking }),
        { signal, isUrgent: true },
      )
      .then(
        ({ bitmap, info }) => {
          entry.setInfo(info);
          if (signal.aborted) bitmap.close();
          else setRendered({ bitmap, frame, requestKey });
        },
        (error: unknown) => {
          if (!signal.aborted) setRendered({ errorMessage: getErrorMessage(error), requestKey });
        },
      );
    return () => abortController.abort();
  }, [requestKey]);
  return { ...rendered, isCurrent: rendered.requestKey === requestKey };
}

/** An image file from the engine or the build, which the browser decodes. */
export function EncodedImage({ file }: { file: Uint8Array | Blob }): JSX.Element {
  const [bitmap, setBitmap] = useState<ImageBitmap>();
  useLayoutEffect(() => {
    let isMounted = true;
    const blob = file instanceof Blob ? file : new Blob([file.slice()]);
    void createImageBitmap(blob).then((decoded) => (isMounted ? setBitmap(decoded) : decoded.close()));
    return () => void (isMounted = false);
  }, [file]);
  return bitmap ? <BitmapCanvas bitmap={bitmap} /> : <div class="bitmap" />;
}

/** The canvas takes ownership of `bitmap`, and frees it when it is replaced or unmounted. */
export function BitmapCanvas({ bitmap, filter }: { bitmap: ImageBitmap; filter?: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    Object.assign(canvas.current, { width: bitmap.width, height: bitmap.height });
    const context = canvas.current.getContext("bitmaprenderer");
    context?.transferFromImageBitmap(bitmap);
    return () => context?.transferFromImageBitmap(null);
  }, [bitmap]);
  return <canvas ref={canvas} class="bitmap" style={{ filter }} />;
}
