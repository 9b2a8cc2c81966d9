/** Merges two versions of one examination's summary. */

import type { LesionSummary, Summary } from "./format.ts";

function mergeLesion(newer: LesionSummary, older: LesionSummary | undefined): LesionSummary {
  if (!older || older.progress.updated_at <= newer.progress.updated_at) return newer;
  // "Done" answered the older action, and must not close another.
  const isSameAction = newer.action === older.action && newer.due_date === older.due_date;
  return { ...newer, progress: isSameAction ? older.progress : { ...older.progress, done_date: undefined } };
}

/** Returns `newer` with each lesion's latest progress. No lesion of `older` that has an outcome is dropped. */
export function mergeSummaries(newer: Summary, older: Summary): Summary {
  const olderLesions = new Map(older.lesions.map((lesion) => [lesion.id, lesion]));
  const removedLesions = older.lesions.filter(
    ({ id, progress }) => progress.outcome && !newer.lesions.some((lesion) => lesion.id === id),
  );
  const lesions = newer.lesions.map((lesion) => mergeLesion(lesion, olderLesions.get(lesion.id)));
  return {
    ...newer,
    patient_key: newer.patient_key ?? older.patient_key,
    lesions: [...lesions, ...removedLesions],
  };
}
