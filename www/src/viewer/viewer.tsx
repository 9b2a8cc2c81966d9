import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Entry } from "../worklist/entry.ts";
import { useRenderedImage } from "./bitmap.tsx";
import { Adjustments, Toolbar } from "./controls.tsx";
import { DisplayState } from "./display-state.ts";
import { useBoxHistory } from "./undo.ts";
import { Viewport } from "./viewport.tsx";
import "./viewer.css";

/** Large enough for a mammogram at full resolution. Larger images are downscaled to save memory. */
const MAX_SIDE = 6144;

/** Key this component by `entry`, so that one image is never shown with another's result. */
export function Viewer({ entry }: { entry: Entry }): JSX.Element {
  const frame = useSignal(entry.frame.value);
  // A clip opens on the frame that its result describes.
  useSignalEffect(() => void (frame.value = entry.frame.value));
  const image = useRenderedImage(entry, frame.value, MAX_SIDE);
  const size = entry.info.value?.size;
  const display = useMemo(() => new DisplayState(size ?? [1, 1]), [size]);
  const history = useBoxHistory(entry);
  const undo = (): void => void (frame.value = history.undo() ?? frame.value);
  return (
    <>
      <Toolbar display={display} undo={history.canUndo ? undo : undefined} />
      <Viewport entry={entry} display={display} image={image} frame={frame.value} undo={undo} />
      <Adjustments entry={entry} display={display} frame={frame} isFrameShown={image.isCurrent} />
    </>
  );
}
