/** A lesion's answer, size and position, in the active language. */

import { type Answer, createAnswer, type Finding } from "../../generated/engine.js";
import { haveSameItems } from "../arrays.ts";
import { addDays } from "../dates.ts";
import { runInLanguage } from "../engine/localization.ts";
import { formatLength } from "../i18n/format.ts";
import { getActiveLanguage, translate } from "../i18n/translate.ts";
import { referralRule } from "../settings/referral-rule.ts";
import { createUnscoredFinding, type LesionGroup } from "../worklist/cases.ts";
import type { Entry } from "../worklist/entry.ts";
import type { LesionDetails, LesionRecord } from "./examination.ts";

const answerCache = new WeakMap<LesionRecord, { inputs: unknown[]; answer: Answer }>();

/** Contours do not affect the call, and would be most of the data copied to the engine. */
function omitGeometry(finding: Finding): Finding {
  return { ...finding, outline: undefined, lesions: [], tiles: undefined, tracks: [] };
}

/** The indices in its `case` are into `lesion.entries`. It is memoised, since every lesion renders again on each result. */
export function getAnswer({ examination, record, entries, unassigned }: LesionGroup): Answer {
  const unreadUnassigned = unassigned.filter((entry) => !entry.result.value?.finding.call);
  const results = [...entries, ...unreadUnassigned].map((entry) => entry.result.value);
  const { is_one_lesion = false, category } = record.details.value;
  const { signs } = examination.details.value;
  const opinions = entries.map((entry) => entry.opinion.value);
  const [language, rule] = [getActiveLanguage(), referralRule.value];
  const inputs = [language, rule, signs, is_one_lesion, category, opinions.join(), ...results];
  const cached = answerCache.get(record);
  if (cached && haveSameItems(cached.inputs, inputs)) return cached.answer;
  const unscoredFinding = createUnscoredFinding();
  const findings = results.map((result) => (result ? omitGeometry(result.finding) : unscoredFinding));
  const context = { is_one_lesion, signs, category, opinions };
  const answer = runInLanguage(language, () => createAnswer(findings, context, rule));
  answerCache.set(record, { inputs, answer });
  return answer;
}

/** Returns the image that set the lesion's call, or undefined if it has none. */
export function findDecidingEntry(lesion: LesionGroup): Entry | undefined {
  const { deciding } = getAnswer(lesion).case;
  return deciding === undefined ? undefined : lesion.entries[deciding];
}

/** Returns the date by which the lesion's action is due. Undefined if it has none, or the examination has no date. */
export function getDueDate(lesion: LesionGroup): string | undefined {
  const { referral } = getAnswer(lesion);
  const { date } = lesion.examination.details.value;
  return referral && date ? addDays(date, referral.days) : undefined;
}

export interface LesionSize {
  /** The largest diameter. */
  millimetres: number;
  /** `confirmed` and `unconfirmed` are of Agatha's outline, and `box` is of the clinician's box. */
  source: "clinician" | "confirmed" | "unconfirmed" | "box";
}

function measureEntry(entry: Entry): LesionSize[] {
  const lesion = entry.result.value?.finding.lesions[0];
  if (!lesion?.dimensions?.in_mm) return [];
  const outlineSource = entry.isOutlineConfirmed.value ? "confirmed" : "unconfirmed";
  return [
    { millimetres: Math.round(lesion.dimensions.longest), source: lesion.outline ? outlineSource : "box" },
  ];
}

/** Returns the clinician's measurement, or else the largest of the images, among the confirmed ones if there are any. */
export function getLesionSize({ record, entries }: LesionGroup): LesionSize | undefined {
  const { size_mm: millimetres } = record.details.value;
  if (millimetres !== undefined) return { millimetres, source: "clinician" };
  const sizes = entries.flatMap(measureEntry).sort((a, b) => b.millimetres - a.millimetres);
  return sizes.find(({ source }) => source !== "unconfirmed") ?? sizes[0];
}

/** Returns text such as "Left breast, 2 o'clock, 3.5 cm from the nipple". */
export function formatPosition({ side, clock, nipple_distance_cm: distance }: LesionDetails): string {
  const parts = [
    translate(`side-${side ?? "unstated"}`),
    clock && translate("lesion-clock-value", { hour: clock }),
    distance !== undefined && translate("lesion-distance-value", { distance: formatLength(distance) }),
  ];
  return parts.filter(Boolean).join(translate("list-separator"));
}

/** Returns its position, after its number if the examination has several. */
export function formatLesionName({ number, record }: LesionGroup): string {
  const position = formatPosition(record.details.value);
  return number ? translate("lesion-name", { number, position }) : position;
}
