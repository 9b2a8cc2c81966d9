/** Each image's history of boxes, scan areas and scales, for undo. */

import { effect, type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { DiagnosisRequest } from "../../generated/engine.js";
import type { Entry } from "../worklist/entry.ts";

const UNDOABLE_KEYS = ["user_box", "scan_area", "scale"] as const;

interface BoxState {
  request: DiagnosisRequest;
  frame: number;
}

export class BoxHistory {
  readonly #entry: Entry;
  readonly #undoStack: Signal<readonly BoxState[]> = signal([]);
  #current: BoxState;

  constructor(entry: Entry) {
    this.#entry = entry;
    this.#current = { request: entry.request.peek(), frame: entry.frame.peek() };
  }

  get canUndo(): boolean {
    return this.#undoStack.value.length > 0;
  }

  /** Records each change of the box, the area or the scale, whichever control makes it, until the returned function is called. */
  startRecording(): () => void {
    return effect(() => {
      const previous = this.#current;
      this.#current = { request: this.#entry.request.value, frame: this.#entry.frame.peek() };
      const { request } = this.#current;
      if (UNDOABLE_KEYS.every((key) => request[key] === previous.request[key])) return;
      this.#undoStack.value = [...this.#undoStack.peek(), previous];
    });
  }

  /** Diagnoses the image again with the previous box, and returns that box's frame. */
  undo(): number | undefined {
    const previous = this.#undoStack.value.at(-1);
    if (!previous) return undefined;
    this.#undoStack.value = this.#undoStack.value.slice(0, -1);
    this.#current = previous;
    this.#entry.frame.value = previous.frame;
    void this.#entry.diagnose(previous.request);
    return previous.frame;
  }
}

const histories = new WeakMap<Entry, BoxHistory>();

/** Returns the history of `entry`, which records while the calling component is mounted and outlives it. */
export function useBoxHistory(entry: Entry): BoxHistory {
  const history = histories.get(entry) ?? new BoxHistory(entry);
  histories.set(entry, history);
  useLayoutEffect(() => history.startRecording(), [history]);
  return history;
}
