/** Keyboard input on the image. Shortcuts apply only while the image has the focus. */

import { boxToSpan, clampToSize, type Point, type Span, translateSpan } from "../geometry.ts";
import { moveSelection } from "../worklist/cases.ts";
import { moveCorner, submitDraftArea } from "./area-editor.ts";
import { type DisplayState, showsContours, showsSaliency } from "./display-state.ts";
import { type BoxEditor, submitDraft } from "./gestures.ts";
import { activeTool, selectTool } from "./tool.ts";

export const ZOOM_STEP = 1.4;
/** In screen pixels, so that zooming in makes a step finer. */
const ARROW_DELTAS: Record<string, Point> = {
  ArrowLeft: [-8, 0],
  ArrowRight: [8, 0],
  ArrowUp: [0, -8],
  ArrowDown: [0, 8],
};

/** Returns a span at the centre of the viewport, which the arrow keys then move. */
function createInitialSpan(display: DisplayState): Span {
  const [x, y] = display.centre.value;
  const halfSide = 48 / display.scale.value;
  return {
    from: clampToSize([x - halfSide, y - halfSide], display.size),
    to: clampToSize([x + halfSide, y + halfSide], display.size),
  };
}

function stepSpan(display: DisplayState, span: Span, [x, y]: Point, isResizing: boolean): Span {
  const dx = x / display.scale.value;
  const dy = y / display.scale.value;
  if (!isResizing) return translateSpan(span, [dx, dy], display.size);
  return { from: span.from, to: clampToSize([span.to[0] + dx, span.to[1] + dy], display.size) };
}

function handleArrowKey(
  display: DisplayState,
  boxEditor: BoxEditor | undefined,
  delta: Point,
  isResizing: boolean,
): void {
  const { draft, ruler } = display;
  if (activeTool.value === "box" && boxEditor) {
    const span = draft.value ?? (boxEditor.box ? boxToSpan(boxEditor.box) : createInitialSpan(display));
    draft.value = stepSpan(display, span, delta, isResizing);
  } else if (activeTool.value === "area" && boxEditor) {
    const corners = display.draftArea.value ?? boxEditor.area.corners;
    const corner = corners[display.selectedCorner.value] ?? corners[0];
    const { to } = stepSpan(display, { from: corner, to: corner }, delta, true);
    display.draftArea.value = moveCorner(corners, display.selectedCorner.value, to);
  } else if (activeTool.value === "ruler")
    ruler.value = stepSpan(display, ruler.value ?? createInitialSpan(display), delta, isResizing);
  else if (activeTool.value === "window") display.adjustWindow(delta);
  else display.pan([-4 * delta[0], -4 * delta[1]]);
}

export function handleKeyDown(
  event: KeyboardEvent,
  display: DisplayState,
  boxEditor: BoxEditor | undefined,
  undo: () => void,
): void {
  if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z") {
    event.preventDefault();
    return undo();
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const shortcuts: Record<string, () => unknown> = {
    b: () => selectTool("box"),
    a: () => selectTool("area"),
    c: () => (display.selectedCorner.value = (display.selectedCorner.value + 1) % 4),
    m: () => selectTool("pan"),
    r: () => selectTool("ruler"),
    w: () => selectTool("window"),
    i: () => (display.isInverted.value = !display.isInverted.value),
    o: () => (showsContours.value = !showsContours.value),
    h: () => (showsSaliency.value = !showsSaliency.value),
    n: () => moveSelection(1),
    p: () => moveSelection(-1),
    "+": () => display.zoomBy(ZOOM_STEP),
    "=": () => display.zoomBy(ZOOM_STEP),
    "-": () => display.zoomBy(1 / ZOOM_STEP),
    "0": () => display.reset(),
    enter: () =>
      boxEditor &&
      (activeTool.value === "area"
        ? submitDraftArea(display, boxEditor.area)
        : submitDraft(display, boxEditor)),
    escape: () => (display.ruler.value = undefined),
  };
  const delta = ARROW_DELTAS[event.key];
  const shortcut = shortcuts[event.key.toLowerCase()];
  if (delta) handleArrowKey(display, boxEditor, delta, event.shiftKey);
  else shortcut?.();
  if (delta ?? shortcut) event.preventDefault();
}
