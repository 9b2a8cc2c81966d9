/** The schema of the register's summaries, which backups hold too. Every released version must keep opening. */

import * as v from "valibot";
import { isValidDate } from "../dates.ts";
import { UserError } from "../errors.ts";
import { CALL, LESION_DETAILS, TASK } from "../export/case-format.ts";
import { parseJson, parseVersioned } from "../storage/schema.ts";

const VERSION = 1;

export const OUTCOMES = ["benign", "malignant", "high-risk", "inconclusive", "stable"] as const;

const ID = v.pipe(v.string(), v.regex(/^[0-9a-f][0-9a-f-]{35}$/));
const DATE = v.pipe(v.string(), v.check(isValidDate));
/** In ms since 1970. */
const TIMESTAMP = v.number();

/** What happened to a lesion after its examination. */
const PROGRESS = v.object({
  outcome: v.optional(v.object({ kind: v.picklist(OUTCOMES), date: DATE })),
  /** When the user marked its follow-up as done. */
  done_date: v.optional(DATE),
  updated_at: TIMESTAMP,
});

const LESION_SUMMARY = v.object({
  id: ID,
  position: v.pick(LESION_DETAILS, ["side", "clock", "nipple_distance_cm"]),
  tasks: v.array(TASK),
  call: v.optional(CALL),
  action: v.optional(v.picklist(["review", "follow-up", "specialist", "biopsy"])),
  due_date: v.optional(DATE),
  size: v.optional(
    v.object({
      millimetres: v.number(),
      source: v.picklist(["clinician", "confirmed", "unconfirmed", "box"]),
    }),
  ),
  /** The id of the earlier lesion of which, as the user states, this is the follow-up. */
  follows: v.optional(ID),
  progress: PROGRESS,
});

const SUMMARY = v.object({
  id: ID,
  /** When the case and its images were last written. */
  saved_at: TIMESTAMP,
  reference: v.string(),
  /** The hash of the patient's identity in the DICOM tags. */
  patient_key: v.optional(v.string()),
  date: v.optional(DATE),
  notes: v.string(),
  image_count: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** Those of the case, in its order. Then any that the case has since lost but that have an outcome. */
  lesions: v.array(LESION_SUMMARY),
});

const SUMMARY_LIST = v.object({ version: v.literal(VERSION), summaries: v.array(SUMMARY) });

export type Outcome = (typeof OUTCOMES)[number];
export type Progress = v.InferOutput<typeof PROGRESS>;
export type LesionSummary = v.InferOutput<typeof LESION_SUMMARY>;
export type Summary = v.InferOutput<typeof SUMMARY>;

/** A lesion in the register, with its examination. */
export interface StoredLesion {
  summary: Summary;
  lesion: LesionSummary;
}

export function serializeSummaries(summaries: Summary[]): string {
  return JSON.stringify({ version: VERSION, summaries });
}

/** Throws a `UserError` if `text` is damaged, or in a newer format. */
export function parseSummaries(text: string, messagePrefix: "storage" | "register-backup"): Summary[] {
  const parsed = parseVersioned(SUMMARY_LIST, VERSION, parseJson(text), messagePrefix);
  if (typeof parsed === "string") throw new UserError(parsed);
  return parsed.summaries;
}

/** Returns the present time, but later than `previous` even if the device's clock has gone back. */
export function createTimestamp(previous = 0): number {
  return Math.max(Date.now(), previous + 1);
}
