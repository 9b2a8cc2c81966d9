/** Brings examinations from the register to the worklist, and takes them off it when the register locks. */

import { batch } from "@preact/signals";
import { activeView } from "../app/active-view.ts";
import { compiledModule } from "../engine/engine.ts";
import type { ImageSource } from "../engine/engine.worker.ts";
import { Examination } from "../examination/examination.ts";
import { listMembers, setOnePatient } from "../examination/regrouping.ts";
import { openExport } from "../export/dialog.tsx";
import { translate } from "../i18n/translate.ts";
import { describeStorageError } from "../storage/errors.ts";
import { entries, selectedEntry, undoOffer } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import { importIntoWorklist, openSavedCase } from "../worklist/import-files.ts";
import { listPickedFiles } from "../worklist/input-files.ts";
import type { Summary } from "./format.ts";
import { createImageSource } from "./image-source.ts";
import {
  getExaminationLink,
  getLesionLink,
  isDeleted,
  listExaminations,
  markUnsaved,
  matchesSnapshot,
  type SavedState,
  takeSnapshot,
} from "./links.ts";
import { writeExamination } from "./save.ts";
import { addLockListener, registerNotice, runWithStore, summaries, writeToStore } from "./session.ts";
import { runExclusively } from "./store.ts";

function findListedEntry({ id, saved_at }: Summary): Entry | undefined {
  return entries.value.find((entry) => {
    const saved = getExaminationLink(entry.examination.value).saved.value;
    return saved?.id === id && saved.saved_at === saved_at && saved.entries.every(isListed);
  });
}

function isListed(entry: Entry): boolean {
  return entries.value.includes(entry);
}

async function addToWorklist(id: string): Promise<void> {
  await compiledModule;
  const sources = new Map<string, ImageSource>();
  const { summary, saved } = await runWithStore((store) =>
    runExclusively(async () => {
      const saved = await store.readCase(id);
      for (const [index, { picture }] of saved.images.entries()) {
        if (picture) sources.set(picture.file, await createImageSource(await store.readImage(id, index)));
      }
      return { saved, summary: await store.readSummary(id) };
    }),
  );
  if (!summary || !summaries.value || findListedEntry(summary)) return;
  const examination = new Examination();
  openSavedCase(saved, sources, examination);
  const members = listMembers(examination);
  for (const [index, entry] of members.entries()) {
    entry.patientKey = summary.patient_key;
    const lesion = summary.lesions[saved.images[index]?.lesion ?? -1];
    if (!lesion) continue;
    const lesionLink = getLesionLink(entry.lesion.value);
    lesionLink.id = lesion.id;
    lesionLink.follows.value = lesion.follows;
  }
  const link = getExaminationLink(examination);
  link.isFromRegister = true;
  link.saved.value = { id, saved_at: summary.saved_at, entries: members, snapshot: takeSnapshot(members) };
}

export async function openExamination(summary: Summary): Promise<void> {
  const listed = findListedEntry(summary);
  if (listed) selectedEntry.value = listed;
  else await addToWorklist(summary.id);
  activeView.value = "room";
}

/** Lists `files` as a new examination of the patient of `earlier`, unless their tags name another patient. */
export async function startFollowUp(earlier: Summary, files: File[]): Promise<string | undefined> {
  const listedBefore = new Set(entries.value);
  activeView.value = "room";
  await importIntoWorklist(listPickedFiles(files));
  const added = entries.value.filter((entry) => !listedBefore.has(entry) && !entry.savedResult);
  const patientKeys = new Set([earlier.patient_key, ...added.map((entry) => entry.patientKey)]);
  patientKeys.delete(undefined);
  if (patientKeys.size > 1) return translate("register-other-patient");
  for (const directory of new Set(added.map((entry) => entry.directory))) {
    if (directory?.canBeCase.value) setOnePatient(directory, true);
  }
  for (const { examination } of added) {
    if (!examination.value.details.value.reference)
      examination.value.updateDetails({ reference: earlier.reference });
  }
  return undefined;
}

function setEntries(listed: Entry[]): void {
  batch(() => {
    entries.value = listed.sort((a, b) => a.number - b.number);
    if (selectedEntry.value && listed.includes(selectedEntry.value)) return;
    // An open dialog would otherwise go on to export another patient.
    openExport.value = undefined;
    selectedEntry.value = listed[0];
  });
}

/** Takes `examination` off the worklist at once, and saves its changes. It comes back if they cannot be saved. */
async function closeExamination(examination: Examination, saved: SavedState): Promise<void> {
  const members = listMembers(examination);
  // Only the user deletes stored images, so those that were removed from the worklist stay in the record.
  const recorded = [...new Set([...saved.entries, ...members])];
  const isRegrouped = recorded.some((entry) => entry.examination.value !== examination);
  const isChanged = !matchesSnapshot(recorded, saved);
  if (isChanged && (isRegrouped || isDeleted(saved))) {
    registerNotice.value = translate("register-left-open");
    return;
  }
  setEntries(entries.value.filter((entry) => !members.includes(entry)));
  if (!isChanged) return;
  try {
    const message = await writeToStore((store) => writeExamination(store, recorded));
    registerNotice.value = message ?? translate("register-saved-on-lock");
  } catch (error) {
    setEntries([...entries.value, ...members]);
    registerNotice.value = `${translate("register-left-open")} ${describeStorageError(error)}`;
  }
}

addLockListener(() => {
  // The offer may hold an image from the register that the user removed.
  undoOffer.value = undefined;
  for (const examination of listExaminations()) {
    const { isFromRegister, saved } = getExaminationLink(examination);
    if (isFromRegister && saved.value) void closeExamination(examination, saved.value);
    else if (saved.value && isDeleted(saved.value)) markUnsaved(examination);
  }
});
