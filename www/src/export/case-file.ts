/** A case file is a zip of masked PNG files and an index of the examination, its results and the clinician's findings. */

import { strToU8 } from "fflate";
import type { Margins } from "../../generated/engine.js";
import { decoderPool } from "../engine/engine.ts";
import { parseJson, parseVersioned } from "../storage/schema.ts";
import type { PatientCase } from "../worklist/cases.ts";
import { CASE_FORMAT_VERSION, CASE_INDEX_NAME, CASE_SCHEMA, type SavedCase } from "./case-format.ts";
import { getMasking } from "./masked-image.tsx";
import { serializeCase } from "./saved-case.ts";
import { ZipWriter } from "./zip.ts";

export interface PrivacyOptions {
  margins: Margins;
  /** Whether file names and identifying tags are exported. */
  includesIdentifiers: boolean;
}

/** Waits for every result, since masked pixels are never diagnosed again. */
export async function createCaseFile(patientCase: PatientCase, privacy: PrivacyOptions): Promise<Blob> {
  await Promise.all(patientCase.entries.map((entry) => entry.waitForResult()));
  const zip = new ZipWriter();
  const saved = serializeCase(patientCase, privacy.includesIdentifiers);
  for (const [index, entry] of patientCase.entries.entries()) {
    const picture = saved.images[index]?.picture;
    if (!picture) continue;
    const [frame, masking] = [entry.frame.value, getMasking(entry, privacy.margins)];
    zip.add(picture.file, await decoderPool.run((engine) => engine.encodePng(entry.source, frame, masking)));
  }
  zip.add(CASE_INDEX_NAME, strToU8(JSON.stringify(saved)));
  return zip.finish();
}

/** Returns the case in `indexText`, in the current format, or an error message. */
export function parseCase(indexText: string): SavedCase | string {
  return parseVersioned(CASE_SCHEMA, CASE_FORMAT_VERSION, parseJson(indexText), "case-file");
}
