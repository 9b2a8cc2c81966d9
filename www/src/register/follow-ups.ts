/** Which lesions still wait for a scan, a review or the outcome of a referral. */

import { computed } from "@preact/signals";
import type { Side } from "../../generated/engine.js";
import { createTimestamp, type Outcome, type Progress, type StoredLesion, type Summary } from "./format.ts";
import { isSameReference } from "./search.ts";
import { summaries, writeToStore } from "./session.ts";
import type { Edit } from "./store.ts";

/** These leave the diagnosis open. */
const OPEN_OUTCOMES: Outcome[] = ["high-risk", "inconclusive"];

export function listLesions(list: readonly Summary[]): StoredLesion[] {
  return list.flatMap((summary) => summary.lesions.map((lesion) => ({ summary, lesion })));
}

/** Whether a lesion on `side` in `later` can be the follow-up of `earlier`. Only the user states that it is. */
export function canFollow(
  later: Pick<Summary, "reference" | "date">,
  side: Side | undefined,
  { summary, lesion }: StoredLesion,
): boolean {
  const isLater = later.date !== undefined && summary.date !== undefined && later.date > summary.date;
  const isSameSide = side !== undefined && side === lesion.position.side;
  return isLater && isSameSide && isSameReference(later.reference, summary.reference);
}

/** A scan does not replace a referral, which only an outcome or the user closes. */
export function isReferral({ lesion: { action } }: StoredLesion): boolean {
  return action === "biopsy" || action === "specialist";
}

const storedLesions = computed(() => listLesions(summaries.value ?? []));

/** The later examination of each lesion that has one, by lesion id. A link lapses if an edit makes it impossible. */
export const laterExaminations = computed(() => {
  const lesionsById = new Map(storedLesions.value.map((stored) => [stored.lesion.id, stored]));
  const examinations = new Map<string, Summary>();
  for (const { summary, lesion } of storedLesions.value) {
    const earlier = lesionsById.get(lesion.follows ?? "");
    if (earlier && canFollow(summary, lesion.position.side, earlier))
      examinations.set(earlier.lesion.id, summary);
  }
  return examinations;
});

export function isFollowUpOpen(stored: StoredLesion): boolean {
  const { id, action, progress } = stored.lesion;
  if (progress.done_date) return false;
  if (progress.outcome) return OPEN_OUTCOMES.includes(progress.outcome.kind);
  return action !== undefined && (isReferral(stored) || !laterExaminations.value.has(id));
}

const getDueTime = ({ lesion }: StoredLesion): number => (lesion.due_date ? Date.parse(lesion.due_date) : 0);

/** By due date, those with none first. On one date, referrals come first, and then the earlier examinations. */
function compareUrgency(a: StoredLesion, b: StoredLesion): number {
  return (
    getDueTime(a) - getDueTime(b) ||
    Number(isReferral(b)) - Number(isReferral(a)) ||
    (a.summary.date ?? "").localeCompare(b.summary.date ?? "")
  );
}

export const followUps = computed(() => storedLesions.value.filter(isFollowUpOpen).sort(compareUrgency));

export function updateProgress(stored: StoredLesion, change: Omit<Progress, "updated_at">): Promise<void> {
  const apply: Edit["apply"] = (previous) => {
    const lesion = previous?.lesions.find(({ id }) => id === stored.lesion.id);
    if (lesion)
      lesion.progress = {
        ...lesion.progress,
        ...change,
        updated_at: createTimestamp(lesion.progress.updated_at),
      };
    return { summary: previous };
  };
  return writeToStore((store) => store.commit([{ id: stored.summary.id, apply }]));
}
