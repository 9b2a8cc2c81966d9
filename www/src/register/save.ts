/** Saves an examination of the worklist in the register. */

import { decoderPool } from "../engine/engine.ts";
import { getErrorMessage } from "../engine/worker-client.ts";
import { UserError } from "../errors.ts";
import { getAnswer, getDueDate, getLesionSize } from "../examination/answer.ts";
import type { Examination } from "../examination/examination.ts";
import { listMembers } from "../examination/regrouping.ts";
import { serializeCase } from "../export/saved-case.ts";
import { translate } from "../i18n/translate.ts";
import { sleep } from "../timeout.ts";
import { createCase, type LesionGroup, type PatientCase } from "../worklist/cases.ts";
import { createSavedCallback, pendingDropCount } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import { createTimestamp, type LesionSummary, type Summary } from "./format.ts";
import { getExaminationLink, getLesionLink, takeSnapshot } from "./links.ts";
import { mergeSummaries } from "./merge.ts";
import { unlockRegister, writeToStore } from "./session.ts";
import type { Content, RegisterStore } from "./store.ts";

/** In UTF-16 units. The search reads this much of an examination's notes. */
const MAX_NOTES_LENGTH = 500;
const IMPORT_POLL_MS = 100;

/** The record was saved from elsewhere since this tab read it. */
class ConflictError extends Error {}

function summarizeLesion(lesion: LesionGroup): LesionSummary {
  const { side, clock, nipple_distance_cm } = lesion.record.details.value;
  const { id, follows } = getLesionLink(lesion.record);
  const answer = getAnswer(lesion);
  return {
    id,
    position: { side, clock, nipple_distance_cm },
    tasks: [...new Set(lesion.entries.flatMap((entry) => entry.result.value?.finding.task ?? []))],
    call: answer.case.call,
    action: answer.referral?.action,
    due_date: getDueDate(lesion),
    size: getLesionSize(lesion),
    follows: follows.value,
    progress: { updated_at: 0 },
  };
}

function summarizeCase({ examination, entries, lesions }: PatientCase): Summary {
  const { reference, date } = examination.details.value;
  const saved = getExaminationLink(examination).saved.value;
  const notes = entries.map((entry) => entry.note.value).filter(Boolean);
  return {
    id: saved?.id ?? crypto.randomUUID(),
    saved_at: createTimestamp(saved?.saved_at),
    reference: reference.trim(),
    patient_key: entries.find((entry) => entry.patientKey)?.patientKey,
    date,
    notes: notes.join("\n").slice(0, MAX_NOTES_LENGTH),
    image_count: entries.length,
    lesions: lesions.map(summarizeLesion),
  };
}

/** Returns the unmasked frame of the present result, or no bytes if the image was never decoded. */
async function encodeImage(entry: Entry): Promise<Uint8Array> {
  if (!entry.info.value) return new Uint8Array();
  const frame = entry.frame.value;
  try {
    return await decoderPool.run((engine) => engine.encodePng(entry.source, frame, undefined));
  } catch (error) {
    throw new UserError(translate("register-image-failed", { cause: getErrorMessage(error) }));
  }
}

/** Rejects with a `ConflictError` if there is a stored record that was not saved at `expectedTime`. */
function commitRecord(
  store: RegisterStore,
  summary: Summary,
  content: Content,
  expectedTime?: number,
): Promise<void> {
  const apply = (previous: Summary | undefined): { summary: Summary; content: Content } => {
    if (previous && previous.saved_at !== expectedTime) throw new ConflictError();
    return { summary: previous ? mergeSummaries(summary, previous) : summary, content };
  };
  return store.commit([{ id: summary.id, apply }]);
}

/** Writes `members`, which are one examination's, once all are read. Returns a message if that made a second record. */
export async function writeExamination(store: RegisterStore, members: Entry[]): Promise<string | undefined> {
  while (members.some((entry) => entry.state.value !== "done"))
    await Promise.all(members.map((entry) => entry.waitForResult()));
  const [first, ...others] = members;
  if (!first) return undefined;
  if (others.some((entry) => entry.examination.value !== first.examination.value))
    throw new UserError(translate("register-regrouped"));
  const patientCase = createCase([first, ...others]);
  const link = getExaminationLink(patientCase.examination);
  const summary = summarizeCase(patientCase);
  const snapshot = takeSnapshot(members);
  const markSaved = createSavedCallback(members);
  const caseText = JSON.stringify(serializeCase(patientCase, true));
  const content = { caseText, images: await Promise.all(members.map(encodeImage)) };
  let message: string | undefined;
  try {
    await commitRecord(store, summary, content, link.saved.value?.saved_at);
  } catch (error) {
    if (!(error instanceof ConflictError)) throw error;
    for (const owner of [summary, ...summary.lesions]) owner.id = crypto.randomUUID();
    await commitRecord(store, summary, content);
    message = translate("register-conflict");
  }
  patientCase.lesions.forEach(({ record }, index) => {
    getLesionLink(record).id = (summary.lesions[index] as LesionSummary).id;
  });
  link.saved.value = { id: summary.id, saved_at: summary.saved_at, entries: members, snapshot };
  markSaved?.();
  return message;
}

/** Asks for the passphrase if needed. Returns a message for the user, if any. */
export async function saveExamination(examination: Examination): Promise<string | undefined> {
  const link = getExaminationLink(examination);
  if (link.isSaving.value) return undefined;
  link.isSaving.value = true;
  try {
    if (!(await unlockRegister())) return undefined;
    return await writeToStore(async (store) => {
      while (pendingDropCount.value > 0) await sleep(IMPORT_POLL_MS);
      const members = listMembers(examination);
      if (members.length === 0) return translate("register-regrouped");
      const dropsImages = link.saved.value?.entries.some((entry) => !members.includes(entry));
      if (dropsImages && !confirm(translate("register-confirm-fewer-images"))) return undefined;
      return writeExamination(store, members);
    });
  } finally {
    link.isSaving.value = false;
  }
}
