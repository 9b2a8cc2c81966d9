/** Moves images between examinations and lesions, as the user asks. Each move can be undone. */

import { batch } from "@preact/signals";
import { translate } from "../i18n/translate.ts";
import { entries, undoOffer } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import type { SourceDirectory } from "../worklist/grouping.ts";
import { Examination, LesionRecord } from "./examination.ts";

export function listMembers(examination: Examination): Entry[] {
  return entries.value.filter((entry) => entry.examination.value === examination);
}

/** Whether no DICOM tags say that the patient with `patientKey` is another than that of `examination`. */
export function mayJoin(patientKey: string | undefined, examination: Examination): boolean {
  return (
    !patientKey ||
    listMembers(examination).every((entry) => [undefined, patientKey].includes(entry.patientKey))
  );
}

/** Runs `change`, and offers to restore the groups of `moved` and the details of `target`. */
function applyUndoably(moved: Entry[], target: Examination | undefined, change: () => void): void {
  const groups = moved.map((entry) => [entry, entry.examination.value, entry.lesion.value] as const);
  const directories = moved.map(({ directory }) => [directory, directory?.isOnePatient.value] as const);
  const details = target?.details.value;
  let changedDetails = details;
  const undo = (): void => {
    for (const [entry, examination, lesion] of groups) entry.setGroup(examination, lesion);
    for (const [directory, wasOnePatient = false] of directories) {
      if (directory) directory.isOnePatient.value = wasOnePatient;
    }
    // What the user has typed since then stays.
    if (target && details && target.details.value === changedDetails) target.details.value = details;
  };
  batch(() => {
    change();
    changedDetails = target?.details.value;
    undoOffer.value = { label: translate("grouping-undo"), undo };
  });
}

/** What is recorded for an examination or a lesion moves with its images only if all of them move. */
function moveEntries(moved: Entry[], target: Examination): void {
  const movedSet = new Set(moved);
  const remaining = new Set(
    entries.value.filter((entry) => !movedSet.has(entry)).map((entry) => entry.examination.value),
  );
  for (const entry of moved) {
    const [source, lesion] = [entry.examination.value, entry.lesion.value];
    if (source === target) continue;
    const isWholeSource = !remaining.has(source);
    if (isWholeSource) target.mergeDetails(source);
    const side = isWholeSource ? lesion.side.value : entry.taggedSide;
    entry.setGroup(target, isWholeSource && lesion.isDescribed ? lesion : target.getOrCreateLesion(side));
  }
}

/** Moves `entry` to `target`, or else to a new examination. */
export function moveToExamination(entry: Entry, target = new Examination()): void {
  applyUndoably([entry], target, () => moveEntries([entry], target));
}

/** Moves `entry` to `lesion`, or else to a new lesion on the same side. */
export function moveToLesion(entry: Entry, lesion = new LesionRecord({ side: entry.side })): void {
  applyUndoably([entry], undefined, () => entry.setGroup(entry.examination.value, lesion));
}

/** Joins the images of `directory` that are in no DICOM study, or separates them. The first keeps what is recorded. */
export function setOnePatient(directory: SourceDirectory, isOnePatient: boolean): void {
  const members = entries.value.filter((entry) => entry.directory === directory && !entry.hasStudy);
  const [first, ...others] = members;
  if (!first) return;
  applyUndoably(members, first.examination.value, () => {
    directory.isOnePatient.value = isOnePatient;
    directory.examination = first.examination.value;
    if (isOnePatient) return moveEntries(members, directory.examination);
    for (const entry of others) {
      const examination = new Examination();
      entry.setGroup(examination, examination.getOrCreateLesion(entry.taggedSide));
    }
  });
}
