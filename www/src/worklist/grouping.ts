/** Where new images are grouped. They share an examination only if their tags or the user state that they are one patient's. */

import { computed, signal } from "@preact/signals";
import type { CaseKeys } from "../../generated/engine.js";
import type { Examination } from "../examination/examination.ts";

/** The directory or zip that contains an image, or else the files that came with it. It is compared by identity. */
export class SourceDirectory {
  /** Empty for files that were picked together. */
  readonly name: string;
  /** Whether the user states that its images are one patient's. */
  readonly isOnePatient = signal(false);
  /** That patient's, which images that are listed later join too. */
  examination: Examination | undefined;
  readonly imageCount = signal(0);
  readonly #patients = signal<ReadonlySet<string>>(new Set());
  /** Whether it has several images outside DICOM studies, and their tags do not name two patients. */
  readonly canBeCase = computed(() => this.imageCount.value > 1 && this.#patients.value.size < 2);

  constructor(name: string) {
    this.name = name;
  }

  /** Counts an image that belongs to no DICOM study. */
  addImage(patient: string | undefined): void {
    this.imageCount.value += 1;
    const patients = this.#patients.value;
    if (patient && patients.size < 2) this.#patients.value = new Set([...patients, patient]);
  }
}

const studies = new Map<string, Examination>();

/** Returns the examination of a DICOM study, which is `created` if it is new. Two patients under one UID get one each. */
export function getStudyExamination(
  { patient, study }: CaseKeys,
  created: Examination,
): Examination | undefined {
  if (!study) return undefined;
  const key = `${study} ${patient ?? ""}`;
  const examination = studies.get(key) ?? created;
  studies.set(key, examination);
  return examination;
}

export function clearStudyExaminations(): void {
  studies.clear();
}
