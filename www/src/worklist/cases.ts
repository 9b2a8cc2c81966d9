/** Groups the worklist into cases, and each case by lesion, in display order. */

import { computed, signal } from "@preact/signals";
import { createErrorFinding, type Finding, getTriagePriority } from "../../generated/engine.js";
import type { Examination, LesionRecord } from "../examination/examination.ts";
import { translate } from "../i18n/translate.ts";
import { entries, selectedEntry } from "./entries.ts";
import type { Entry } from "./entry.ts";

export interface LesionGroup {
  /** From 1, in the order of the images. Undefined for a case's only lesion. */
  number: number | undefined;
  examination: Examination;
  record: LesionRecord;
  entries: Entry[];
  /** The case's images of no stated side, any of which may be of this lesion. */
  unassigned: Entry[];
}

/** An examination with its images. */
export interface PatientCase {
  /** The number of its first image, which does not change with the order. */
  number: number;
  examination: Examination;
  entries: Entry[];
  lesions: LesionGroup[];
}

/** It changes only how the worklist is shown. An answer always covers every view. */
export const groupsByCase = signal(true);
export const sortsByPriority = signal(false);

/** Stands in for an image that has no result yet. */
export function createUnscoredFinding(): Finding {
  return createErrorFinding({ reason: "engine-failure", message: "" });
}

/** Computed on first use, since the engine is not loaded when this module is. */
let undiagnosedPriority: number | undefined;

function getEntryPriority(entry: Entry): number {
  undiagnosedPriority ??= getTriagePriority(createUnscoredFinding());
  return entry.result.value?.triagePriority ?? undiagnosedPriority;
}

export function sortByPriority(list: readonly Entry[]): Entry[] {
  return [...list].sort((a, b) => getEntryPriority(b) - getEntryPriority(a));
}

/** `Map.groupBy`, which older browsers lack. */
function groupBy<Key>(list: readonly Entry[], getKey: (entry: Entry) => Key): Map<Key, [Entry, ...Entry[]]> {
  const groups = new Map<Key, [Entry, ...Entry[]]>();
  for (const entry of list) {
    const members = groups.get(getKey(entry));
    if (members) members.push(entry);
    else groups.set(getKey(entry), [entry]);
  }
  return groups;
}

function findFirstNumber(members: Entry[]): number {
  return members.reduce((minimum, entry) => Math.min(minimum, entry.number), Infinity);
}

export function createCase(members: [Entry, ...Entry[]]): PatientCase {
  const examination = members[0].examination.value;
  const groups = [...groupBy(members, (entry) => entry.lesion.value)];
  const firstNumbers = groups.map(([, images]) => findFirstNumber(images)).sort((a, b) => a - b);
  const unassigned = members.filter((entry) => !entry.side);
  const lesions = groups.map(([record, images]) => ({
    number: groups.length > 1 ? firstNumbers.indexOf(findFirstNumber(images)) + 1 : undefined,
    examination,
    record,
    entries: images,
    unassigned: record.side.value ? unassigned : [],
  }));
  return { number: findFirstNumber(members), examination, entries: members, lesions };
}

const orderedEntries = computed(() =>
  sortsByPriority.value ? sortByPriority(entries.value) : entries.value,
);

/** Groups keep the order of their first image, so sorting the images sorts the cases too. */
export const cases = computed((): PatientCase[] => {
  const groups = groupBy(orderedEntries.value, (entry) => entry.examination.value);
  return Array.from(groups.values(), createCase);
});

/** The case and the lesion of the selected image. */
export const selection = computed(() => {
  const entry = selectedEntry.value;
  const patientCase = entry && cases.value.find(({ entries }) => entries.includes(entry));
  const lesion = entry && patientCase?.lesions.find(({ entries }) => entries.includes(entry));
  return entry && patientCase && lesion && { entry, patientCase, lesion };
});

/** Every image, in display order. */
export const listedEntries = computed(() =>
  groupsByCase.value
    ? cases.value.flatMap(({ lesions }) => lesions.flatMap(({ entries }) => entries))
    : orderedEntries.value,
);

/** Returns the patient's reference, or else the directory's name, or else a generic label. */
export function formatCaseName({ number, examination, entries: [first] }: PatientCase): string {
  const { reference } = examination.details.value;
  if (reference) return reference;
  if (first?.hasStudy) return translate("worklist-study", { number });
  const directoryName = first?.directory?.isOnePatient.value ? first.directory.name : "";
  return directoryName || translate("worklist-patient", { number });
}

/** Moves the selection by `offset` rows, clamped to the list. */
export function moveSelection(offset: number): void {
  const rows = listedEntries.value;
  const index = rows.findIndex((entry) => entry === selectedEntry.value) + offset;
  selectedEntry.value = rows[Math.min(Math.max(index, 0), rows.length - 1)];
}
