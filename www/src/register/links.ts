/** Relates the examinations and lesions on the worklist to their records in the register. */

import { type Signal, signal } from "@preact/signals";
import { haveSameItems } from "../arrays.ts";
import type { Examination, LesionRecord } from "../examination/examination.ts";
import { listMembers } from "../examination/regrouping.ts";
import { onVaultDeleted } from "../storage/vault.ts";
import { entries } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import type { Summary } from "./format.ts";
import { summaries } from "./session.ts";

/** An examination as it was last saved or opened. */
export interface SavedState extends Pick<Summary, "id" | "saved_at"> {
  entries: Entry[];
  snapshot: unknown[];
}

interface ExaminationLink {
  saved: Signal<SavedState | undefined>;
  isSaving: Signal<boolean>;
  /** Whether it was opened from the register, and so leaves the worklist when that locks. */
  isFromRegister: boolean;
}

interface LesionLink {
  id: string;
  /** The id of the earlier lesion of which this is the follow-up. */
  follows: Signal<string | undefined>;
}

const examinationLinks = new WeakMap<Examination, ExaminationLink>();
const lesionLinks = new WeakMap<LesionRecord, LesionLink>();

export function getExaminationLink(examination: Examination): ExaminationLink {
  const link = examinationLinks.get(examination) ?? {
    saved: signal<SavedState>(),
    isSaving: signal(false),
    isFromRegister: false,
  };
  examinationLinks.set(examination, link);
  return link;
}

export function getLesionLink(record: LesionRecord): LesionLink {
  const link = lesionLinks.get(record) ?? { id: crypto.randomUUID(), follows: signal<string>() };
  lesionLinks.set(record, link);
  return link;
}

/** Returns values that stay identical until `members` or their examination change. The language is not among them. */
export function takeSnapshot(members: Entry[]): unknown[] {
  return members.flatMap((entry) => [
    entry.id,
    JSON.stringify(entry.examination.value.details.value),
    entry.serializeEdits(),
    entry.imageResult.value,
    entry.view.value,
    entry.isOutlineConfirmed.value,
    entry.lesion.value,
    lesionLinks.get(entry.lesion.value)?.follows.value,
  ]);
}

export function matchesSnapshot(members: Entry[], { snapshot }: SavedState): boolean {
  return haveSameItems(takeSnapshot(members), snapshot);
}

/** Whether the register holds `examination` as it is now. */
export function isSaved(examination: Examination): boolean {
  const saved = getExaminationLink(examination).saved.value;
  if (!saved || !matchesSnapshot(listMembers(examination), saved)) return false;
  return !isDeleted(saved);
}

/** False while the register is locked. */
export function isDeleted(saved: SavedState): boolean {
  return summaries.value?.every(({ id }) => id !== saved.id) ?? false;
}

export function markUnsaved(examination: Examination): void {
  const { saved } = getExaminationLink(examination);
  saved.value &&= { ...saved.value, snapshot: [] };
}

export function listExaminations(): Examination[] {
  return [...new Set(entries.value.map((entry) => entry.examination.value))];
}

/** Whether an examination on the worklist has changed since it was saved in the register, or opened from it. */
export function hasChangedExamination(): boolean {
  return listExaminations().some(
    (examination) => getExaminationLink(examination).saved.value && !isSaved(examination),
  );
}

onVaultDeleted(() => listExaminations().forEach(markUnsaved));
