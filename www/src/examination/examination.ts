/** One patient's visit, and its lesions. Both are compared by identity, and each image refers to its own. */

import { computed, type Signal, signal } from "@preact/signals";
import type { Category, Side, WarningSign } from "../../generated/engine.js";
import { getToday } from "../dates.ts";
import type { DescriptorName, Term } from "./lexicon.ts";

export interface ExaminationDetails {
  reference: string;
  /** `YYYY-MM-DD`. It is unknown for a case file that has none. */
  date: string | undefined;
  /** In years, as the user typed it. */
  age: number | undefined;
  signs: WarningSign[];
}

/** The keys are those of a case file. */
export interface LesionDetails {
  side?: Side | undefined;
  /** From 1 to 12, facing the patient. */
  clock?: number | undefined;
  nipple_distance_cm?: number | undefined;
  /** The largest diameter, as the clinician measured it. */
  size_mm?: number | undefined;
  /** Whether the clinician states that every image shows this same lesion. Otherwise the worst image sets the call. */
  is_one_lesion?: boolean | undefined;
  terms?: Partial<Record<DescriptorName, Term>> | undefined;
  category?: Category | undefined;
}

export class LesionRecord {
  readonly details: Signal<LesionDetails>;
  readonly side = computed(() => this.details.value.side);

  constructor(details: LesionDetails) {
    this.details = signal(details);
  }

  /** Whether anything but its side is recorded. */
  get isDescribed(): boolean {
    return Object.entries(this.details.value).some(([key, value]) => key !== "side" && value !== undefined);
  }

  updateDetails(change: LesionDetails): void {
    this.details.value = { ...this.details.value, ...change };
  }
}

export class Examination {
  readonly details = signal<ExaminationDetails>({
    reference: "",
    date: getToday(),
    age: undefined,
    signs: [],
  });
  readonly age = computed(() => this.details.value.age);
  readonly hasWarningSign = computed(() => this.details.value.signs.length > 0);
  /** The Study Date of its DICOM files. */
  taggedDate: string | undefined;
  /** Holds each side's first lesion, which a new image of that side joins. */
  readonly #lesions: LesionRecord[] = [];

  updateDetails(change: Partial<ExaminationDetails>): void {
    this.details.value = { ...this.details.value, ...change };
  }

  /** Takes what `other` records and this lacks. No warning sign is lost. */
  mergeDetails(other: Examination): void {
    const [own, added] = [this.details.value, other.details.value];
    this.updateDetails({
      reference: own.reference || added.reference,
      age: own.age ?? added.age,
      signs: [...new Set([...own.signs, ...added.signs])],
    });
  }

  getOrCreateLesion(side: Side | undefined): LesionRecord {
    const lesion = this.#lesions.find((other) => other.side.peek() === side) ?? new LesionRecord({ side });
    if (!this.#lesions.includes(lesion)) this.#lesions.push(lesion);
    return lesion;
  }
}
