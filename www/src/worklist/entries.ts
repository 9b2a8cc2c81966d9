/** The worklist's state. It is in memory only. */

import { batch, computed, signal } from "@preact/signals";
import type { Task } from "../../generated/engine.js";
import { decoderPool, terminateInferenceWorkers } from "../engine/engine.ts";
import { translate } from "../i18n/translate.ts";
import type { Entry } from "./entry.ts";
import { clearStudyExaminations } from "./grouping.ts";

export const entries = signal<readonly Entry[]>([]);
export const selectedEntry = signal<Entry | undefined>(undefined);
/** The task for new images. If undefined, the engine routes each image. */
export const defaultTask = signal<Task | undefined>(undefined);
/** A message about a whole drop, rather than one of its images. */
export const importNotice = signal("");
/** Drops whose files are still being listed. Until there are none, a case may lack some of its images. */
export const pendingDropCount = signal(0);

/** The last removal or regrouping, which the user can take back. `label` says so. */
export const undoOffer = signal<{ label: string; undo: () => void } | undefined>(undefined);

export const pendingEntryCount = computed(() => entries.value.filter((entry) => entry.isPending).length);
export const cancelledEntries = computed(() =>
  entries.value.filter((entry) => entry.state.value === "cancelled"),
);
export const hasUnsavedEntries = computed(() => entries.value.some((entry) => entry.isUnsaved));

/** An import compares these counts to detect that it was cancelled or cleared while it listed files. */
export const interruptionCounts = { cancels: 0, clears: 0 };

let lastEntryNumber = 0;

/** Numbers are not used again until the list is cleared, so that a removal can be undone. */
export function takeEntryNumber(): number {
  return ++lastEntryNumber;
}

export function undoLastChange(): void {
  batch(() => {
    undoOffer.value?.undo();
    undoOffer.value = undefined;
  });
}

export function cancelAll(): void {
  interruptionCounts.cancels += 1;
  batch(() => {
    for (const entry of entries.value) entry.cancel();
  });
  terminateInferenceWorkers();
}

export function resumeAll(): void {
  batch(() => {
    for (const entry of cancelledEntries.value) void entry.diagnose({}, false);
  });
}

export function removeEntry(entry: Entry): void {
  if (entry.isUnsaved && !confirm(translate("worklist-confirm-discard"))) return;
  entry.cancel();
  const index = entries.value.indexOf(entry);
  const undo = (): void => {
    entries.value = [...entries.value, entry].sort((a, b) => a.number - b.number);
    selectedEntry.value = entry;
  };
  batch(() => {
    entries.value = entries.value.filter((other) => other !== entry);
    selectedEntry.value = entries.value[index] ?? entries.value.at(-1);
    undoOffer.value = { label: translate("worklist-undo-removal", { number: entry.number }), undo };
  });
}

/** Returns a function that marks `saved` as saved in their present state, or undefined if none is unsaved. */
export function createSavedCallback(saved: readonly Entry[]): (() => void) | undefined {
  // A WeakMap, so that an unanswered confirmation keeps no cleared entry in memory.
  const snapshots = new WeakMap(saved.map((entry) => [entry, entry.serializeEdits()]));
  if (!saved.some((entry) => entry.isUnsaved)) return undefined;
  return () =>
    batch(() => {
      for (const entry of entries.value)
        entry.savedEdits.value = snapshots.get(entry) ?? entry.savedEdits.value;
    });
}

/** Removes all entries, and terminates the workers that may hold their pixels. */
export function clearWorklist(): void {
  interruptionCounts.clears += 1;
  lastEntryNumber = 0;
  cancelAll();
  decoderPool.terminate();
  clearStudyExaminations();
  batch(() => {
    entries.value = [];
    selectedEntry.value = undefined;
    defaultTask.value = undefined;
    importNotice.value = "";
    undoOffer.value = undefined;
  });
}
