/** Converts a case on the worklist to its stored form, and back. */

import { createErrorFinding } from "../../generated/engine.js";
import { Examination, LesionRecord } from "../examination/examination.ts";
import { translate } from "../i18n/translate.ts";
import { getAdvice } from "../result/prevalence.tsx";
import type { PatientCase } from "../worklist/cases.ts";
import type { Entry } from "../worklist/entry.ts";
import { CASE_FORMAT_VERSION, type SavedCase, type SavedImage } from "./case-format.ts";

function serializeEntry(entry: Entry, lesionIndex: number, includesIdentifiers: boolean): SavedImage {
  const info = entry.info.value;
  const result = entry.result.value;
  const userBox = entry.request.value.user_box;
  const engineFinding = {
    ...(result?.finding ??
      createErrorFinding({ reason: "engine-failure", message: translate("case-file-unread") })),
    // A saved case holds one frame of a clip.
    tracks: undefined,
  };
  return {
    picture: info && {
      file: `${String(entry.number)}.png`,
      size: info.size,
      spacing: info.metadata.spacing,
    },
    name: includesIdentifiers ? entry.name : undefined,
    identity: includesIdentifiers ? info?.identity : undefined,
    lesion: lesionIndex,
    view: entry.view.value,
    is_outline_confirmed: entry.isOutlineConfirmed.value,
    scan_area: entry.request.value.scan_area,
    ...entry.diagnosedFrame,
    // A finding with no score has no box, but the user's box is still saved.
    finding: userBox && !engineFinding.box ? { ...engineFinding, box: userBox, boxed: true } : engineFinding,
    advice: getAdvice(entry),
    backend: result?.backend ?? "cpu",
    opinion: entry.opinion.value,
    note: entry.note.value,
  };
}

/** Its images are in the order of `entries`. A date from the DICOM tags counts as an identifier. */
export function serializeCase(
  { examination, entries, lesions }: PatientCase,
  includesIdentifiers: boolean,
): SavedCase {
  const details = examination.details.value;
  const records = lesions.map(({ record }) => record);
  return {
    version: CASE_FORMAT_VERSION,
    ...details,
    age: details.age ?? entries.map((entry) => entry.result.value?.finding.age).find(Boolean),
    date: includesIdentifiers || details.date !== examination.taggedDate ? details.date : undefined,
    lesions: records.map((record) => record.details.value),
    images: entries.map((entry) =>
      serializeEntry(entry, records.indexOf(entry.lesion.value), includesIdentifiers),
    ),
  };
}

function restoreResult(entry: Entry, image: SavedImage): void {
  const { picture, advice, frame, frames, finding } = image;
  entry.savedResult = { advice, frame, frames };
  if (picture) {
    entry.setInfo({
      size: picture.size,
      metadata: { spacing: picture.spacing },
      identity: image.identity ?? [],
    });
  }
  entry.request.value = {
    task: finding.task,
    user_box: finding.boxed ? finding.box : undefined,
    scan_area: image.scan_area,
  };
  entry.view.value = image.view;
  entry.isOutlineConfirmed.value = image.is_outline_confirmed;
  entry.opinion.value = image.opinion;
  entry.note.value = image.note;
  entry.setResult({ finding, saliencyMaps: [], backend: image.backend });
}

/** Fills `examination` from `saved`. Returns a function that makes a new entry show one of `saved.images`. */
export function restoreCase(
  saved: SavedCase,
  examination = new Examination(),
): (entry: Entry, image: SavedImage) => void {
  const { reference, date, age, signs } = saved;
  examination.updateDetails({ reference, date, age, signs });
  const lesions = saved.lesions.map((details) => new LesionRecord(details));
  return (entry, image) => {
    entry.setGroup(examination, lesions[image.lesion] ?? examination.getOrCreateLesion(undefined));
    restoreResult(entry, image);
    entry.savedEdits.value = entry.serializeEdits();
  };
}
