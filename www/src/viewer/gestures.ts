/** Mouse, pen and touch input on the image. Every drag has an alternative of two clicks or a control. */

import {
  type Box,
  boxToSpan,
  clampToSize,
  computeDistance,
  containsPoint,
  listCornerSpans,
  type Point,
  type Span,
  spanToBox,
  translateSpan,
} from "../geometry.ts";
import { type AreaEditor, boxToCorners, moveCorner, submitDraftArea } from "./area-editor.ts";
import type { DisplayState } from "./display-state.ts";
import { activeTool, disarmTool, isTouchIdle, recordPointerType } from "./tool.ts";

/** In screen pixels. A shorter drag is a click, and a smaller box is discarded. */
const DRAG_THRESHOLD = 6;
const CORNER_HIT_RADIUS = 14;
const AREA_CORNER_HIT_RADIUS = 24;

/** The box that the user can edit, and the callback that diagnoses a new one. */
export interface BoxEditor {
  box: Box | undefined;
  /** The engine's proposals, which a click accepts. */
  candidates: Box[];
  submit: (box: Box) => void;
  area: AreaEditor;
}

interface Gesture {
  /** `point` is in image pixels. `delta` is the movement since the last call, in screen pixels. */
  move: (point: Point, delta: Point) => void;
  end?: (point: Point, isClick: boolean) => void;
}

/** Submits the draft box, unless a side is shorter than `DRAG_THRESHOLD`. */
export function submitDraft(display: DisplayState, boxEditor: BoxEditor): void {
  const box = display.draft.value && spanToBox(display.draft.value);
  display.draft.value = undefined;
  if (!box || Math.min(box[2], box[3]) * display.scale.value < DRAG_THRESHOLD) return;
  disarmTool();
  boxEditor.submit(box);
}

export class GestureController {
  readonly #display: DisplayState;
  readonly #pointers = new Map<number, Point>();
  #gesture: Gesture | undefined;
  #pathLength = 0;
  /** Set between the two clicks that draw a box or a ruler. */
  #pendingGesture: Gesture | undefined;
  /** Starts the gesture that replaces `#pendingGesture` if the second press turns out to be a drag. */
  #beginDrag: (() => Gesture) | undefined;

  constructor(display: DisplayState) {
    this.#display = display;
  }

  get isAwaitingSecondClick(): boolean {
    return this.#pendingGesture !== undefined;
  }

  handlePointerDown(event: PointerEvent, boxEditor: BoxEditor | undefined): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, getViewportPoint(event));
    this.#pathLength = 0;
    recordPointerType(event.pointerType);
    const start = this.#getImagePoint(event);
    this.#beginDrag = this.#pendingGesture && (() => this.#createGesture(start, boxEditor));
    if (this.#pointers.size > 1) this.cancel();
    else if (event.button !== 0) this.#gesture = { move: this.#createPanGesture().move };
    else this.#gesture = this.#pendingGesture ?? this.#createGesture(start, boxEditor);
  }

  handlePointerMove(event: PointerEvent): void {
    const previous = this.#pointers.get(event.pointerId);
    const current = getViewportPoint(event);
    if (!previous) return this.#pendingGesture?.move(this.#getImagePoint(event), [0, 0]);
    this.#pointers.set(event.pointerId, current);
    this.#pathLength += computeDistance(previous, current);
    if (
      this.#beginDrag &&
      this.#gesture &&
      this.#gesture === this.#pendingGesture &&
      this.#pathLength >= DRAG_THRESHOLD
    ) {
      this.#pendingGesture = undefined;
      this.#gesture = this.#beginDrag();
    }
    const delta: Point = [current[0] - previous[0], current[1] - previous[1]];
    const otherPointer = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!otherPointer) return this.#gesture?.move(this.#getImagePoint(event), delta);
    const midpoint = this.#display.toImagePoint([
      (previous[0] + otherPointer[0]) / 2,
      (previous[1] + otherPointer[1]) / 2,
    ]);
    this.#display.zoomBy(
      computeDistance(current, otherPointer) / Math.max(computeDistance(previous, otherPointer), 1),
      midpoint,
    );
    this.#display.pan([delta[0] / 2, delta[1] / 2]);
  }

  handlePointerUp(event: PointerEvent): void {
    const gesture = this.#gesture;
    const isSecondClick = gesture === this.#pendingGesture;
    this.#pointers.delete(event.pointerId);
    this.#gesture = undefined;
    if (isSecondClick) this.#pendingGesture = undefined;
    gesture?.end?.(this.#getImagePoint(event), !isSecondClick && this.#pathLength < DRAG_THRESHOLD);
  }

  handlePointerCancel(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    this.cancel();
  }

  handleWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.#display.zoomBy(Math.exp(-pixels / 500), this.#getImagePoint(event));
  }

  cancel(): void {
    this.#gesture = undefined;
    this.#pendingGesture = undefined;
    this.#display.draft.value = undefined;
    this.#display.draftArea.value = undefined;
  }

  #getImagePoint(event: MouseEvent): Point {
    return clampToSize(this.#display.toImagePoint(getViewportPoint(event)), this.#display.size);
  }

  #createGesture(start: Point, boxEditor: BoxEditor | undefined): Gesture {
    if (isTouchIdle.value) return this.#createIdleTouchGesture(boxEditor);
    if (activeTool.value === "box" && boxEditor) return this.#createBoxGesture(start, boxEditor);
    if (activeTool.value === "area" && boxEditor) return this.#createAreaGesture(start, boxEditor.area);
    if (activeTool.value === "ruler")
      return this.#createDrawGesture(start, (span) => (this.#display.ruler.value = span), disarmTool);
    if (activeTool.value === "window") return { move: (_, delta) => this.#display.adjustWindow(delta) };
    return this.#createPanGesture();
  }

  /** A drag moves a zoomed image. A tap accepts a proposal, unless that would replace the user's box. */
  #createIdleTouchGesture(boxEditor: BoxEditor | undefined): Gesture {
    const panning = this.#createPanGesture();
    return {
      move: (point, delta) => this.#display.zoom.value > 1 && panning.move(point, delta),
      end: (point, isClick) => {
        const candidate = boxEditor?.candidates.find((proposed) => containsPoint(proposed, point));
        if (isClick && candidate && !boxEditor?.box) boxEditor?.submit(candidate);
        else panning.end?.(point, isClick);
      },
    };
  }

  #createPanGesture(): Gesture {
    return {
      move: (_, delta) => this.#display.pan(delta),
      end: (point, isClick) => {
        if (isClick && this.#display.zoom.value > 1) this.#display.centre.value = point;
      },
    };
  }

  /** Draws a span from `from`. After a click without a drag, it follows the pointer until the next click. */
  #createDrawGesture(from: Point, onUpdate: (span: Span) => void, onFinish?: () => void): Gesture {
    const gesture: Gesture = {
      move: (to) => onUpdate({ from, to }),
      end: (to, isClick) => {
        onUpdate({ from, to });
        if (isClick) this.#pendingGesture = gesture;
        else onFinish?.();
      },
    };
    return gesture;
  }

  /** Moves the corner at `start`, or else draws a new upright area. */
  #createAreaGesture(start: Point, editor: AreaEditor): Gesture {
    const { draftArea, selectedCorner, scale } = this.#display;
    const hitRadius = AREA_CORNER_HIT_RADIUS / scale.value;
    const cornerIndex = editor.corners.findIndex((corner) => computeDistance(corner, start) < hitRadius);
    selectedCorner.value = Math.max(cornerIndex, 0);
    const update = (span: Span): void => {
      const box = spanToBox(span);
      const isLargeEnough = Math.min(box[2], box[3]) * scale.value >= DRAG_THRESHOLD;
      if (cornerIndex >= 0) draftArea.value = moveCorner(editor.corners, cornerIndex, span.to);
      else draftArea.value = isLargeEnough ? boxToCorners(box) : undefined;
    };
    return this.#createDrawGesture(start, update, () => submitDraftArea(this.#display, editor));
  }

  #createBoxGesture(start: Point, boxEditor: BoxEditor): Gesture {
    const { draft, scale, size } = this.#display;
    const { box, candidates } = boxEditor;
    const onFinish = (): void => submitDraft(this.#display, boxEditor);
    const hitRadius = CORNER_HIT_RADIUS / scale.value;
    const corner = box && listCornerSpans(box).find(({ to }) => computeDistance(to, start) < hitRadius);
    const drawing = this.#createDrawGesture(corner?.from ?? start, (span) => (draft.value = span), onFinish);
    const draggedSpan = box && !corner && containsPoint(box, start) ? boxToSpan(box) : undefined;
    const candidate = candidates.find((proposed) => containsPoint(proposed, start));
    return {
      move: (point, delta) => {
        if (draggedSpan)
          draft.value = translateSpan(draggedSpan, [point[0] - start[0], point[1] - start[1]], size);
        else drawing.move(point, delta);
      },
      end: (point, isClick) => {
        if (isClick && candidate) draft.value = boxToSpan(candidate);
        if (isClick ? candidate : draggedSpan) onFinish();
        else drawing.end?.(point, isClick);
      },
    };
  }
}

function getViewportPoint(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}
