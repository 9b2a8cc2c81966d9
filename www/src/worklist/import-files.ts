/** Converts files into worklist entries: one for an image, and one per member for a zip or a case file. */

import { batch } from "@preact/signals";
import { type CaseKeys, checkFileCount, type EngineError, isSystemFile } from "../../generated/engine.js";
import { compiledModule, decoderPool, listZipMembers } from "../engine/engine.ts";
import type { ImageSource } from "../engine/engine.worker.ts";
import { waitForSelectedModel } from "../engine/selected-model.ts";
import { describeError, getErrorMessage } from "../engine/worker-client.ts";
import type { Examination } from "../examination/examination.ts";
import { mayJoin } from "../examination/regrouping.ts";
import { parseCase } from "../export/case-file.ts";
import { CASE_INDEX_NAME, type SavedCase } from "../export/case-format.ts";
import { restoreCase } from "../export/saved-case.ts";
import { getLocale, translate } from "../i18n/translate.ts";
import { sleep } from "../timeout.ts";
import {
  defaultTask,
  entries,
  importNotice,
  interruptionCounts,
  pendingDropCount,
  selectedEntry,
  takeEntryNumber,
} from "./entries.ts";
import { Entry } from "./entry.ts";
import { SourceDirectory } from "./grouping.ts";
import type { InputFile } from "./input-files.ts";

/** The import yields to the event loop after each batch, so that the page stays responsive. */
const IMPORT_BATCH_SIZE = 25;

interface ImportedImage {
  path: string;
  source: ImageSource;
  keys?: CaseKeys;
  /** Set for an image that is not diagnosed: one from a case file, or one that failed to open. */
  presetResult?: (entry: Entry) => void;
}

function createFailedImport(path: string, error: EngineError): ImportedImage[] {
  return [{ path, source: { file: new Blob() }, presetResult: (entry) => entry.setError(error) }];
}

async function expandZip(path: string, members: Map<string, ImageSource>): Promise<ImportedImage[]> {
  checkFileCount(entries.value.length + members.size);
  const index = members.get(CASE_INDEX_NAME);
  if (!index) return Array.from(members, ([name, source]) => ({ path: `${path}/${name}`, source }));
  const indexBytes = await decoderPool.run((engine) => engine.readFile(index));
  const saved = parseCase(new TextDecoder().decode(indexBytes));
  if (typeof saved === "string") return createFailedImport(path, { reason: "damaged-file", message: saved });
  return listSavedImages(saved, members).map((image) => ({ ...image, path: `${path}/${image.path}` }));
}

/** `sources` has the pictures of `saved`, by their `file`. */
function listSavedImages(
  saved: SavedCase,
  sources: ReadonlyMap<string, ImageSource>,
  examination?: Examination,
): ImportedImage[] {
  const restoreEntry = restoreCase(saved, examination);
  return saved.images.map((image, index) => ({
    path: image.name?.replaceAll("/", " ") ?? translate("case-file-image", { number: index + 1 }),
    source: sources.get(image.picture?.file ?? "") ?? { file: new Blob() },
    presetResult: (entry) => restoreEntry(entry, image),
  }));
}

/** Lists the images of `saved` as those of `examination`, and selects the first. `sources` has its pictures, by their `file`. */
export function openSavedCase(
  saved: SavedCase,
  sources: ReadonlyMap<string, ImageSource>,
  examination: Examination,
): void {
  const opened = listSavedImages(saved, sources, examination).map(({ path, source, presetResult }) => {
    const entry = new Entry(takeEntryNumber(), path, source, undefined);
    presetResult?.(entry);
    return entry;
  });
  batch(() => {
    entries.value = [...entries.value, ...opened];
    selectedEntry.value = opened[0];
  });
}

async function expandFile({ path, open }: InputFile): Promise<ImportedImage[]> {
  try {
    const file = await open();
    const members = await listZipMembers(file);
    return members ? await expandZip(path, members) : [{ path, source: { file } }];
  } catch (error) {
    return createFailedImport(path, describeError(error));
  }
}

/** Drops system and hidden files, except a file or directory that the user selected directly. */
function filterAndSortFiles(inputFiles: InputFile[]): InputFile[] {
  const userFiles = inputFiles.filter(({ path }) => {
    const nestedPath = path.slice(path.indexOf("/") + 1);
    return (inputFiles.length === 1 && nestedPath === path) || !isSystemFile(nestedPath);
  });
  const skippedCount = inputFiles.length - userFiles.length;
  if (skippedCount > 0) importNotice.value = translate("worklist-skipped", { count: skippedCount });
  if (inputFiles.length === 0) importNotice.value = translate("worklist-no-files");
  const pathCollator = new Intl.Collator(getLocale(), { numeric: true });
  return userFiles.sort((a, b) => pathCollator.compare(a.path, b.path));
}

/** Adds the case keys from each file's DICOM header, so that no image changes case after it is listed. */
async function readCaseKeys(images: ImportedImage[]): Promise<ImportedImage[]> {
  const sources = images.map(({ source }) => source);
  const keys = await decoderPool.run((engine) => engine.readCaseKeys(sources));
  return images.map((image, index) => ({ ...image, keys: keys[index] }));
}

async function* generateBatches(inputFiles: InputFile[]): AsyncGenerator<ImportedImage[]> {
  const queue: ImportedImage[] = [];
  for (const [index, file] of inputFiles.entries()) {
    queue.push(...(await expandFile(file)));
    const isLastFile = index === inputFiles.length - 1;
    const minBatchSize = isLastFile ? 1 : IMPORT_BATCH_SIZE;
    while (queue.length >= minBatchSize) {
      yield await readCaseKeys(queue.splice(0, IMPORT_BATCH_SIZE));
      await sleep(0);
    }
  }
}

/** The images are further views of the lesion of `companion`, if it is given and their tags name no other patient. */
export async function importIntoWorklist(
  pendingFiles: InputFile[] | Promise<InputFile[]>,
  companion?: Entry,
): Promise<void> {
  const initialCounts = { ...interruptionCounts };
  const model = await waitForSelectedModel();
  const directories = new Map<string, SourceDirectory>();
  const task = model ? undefined : defaultTask.value;
  let firstEntry: Entry | undefined;
  const addEntry = ({ path, source, keys, presetResult }: ImportedImage): void => {
    const slashIndex = path.lastIndexOf("/");
    const directoryName = path.slice(0, Math.max(slashIndex, 0));
    if (!directories.has(directoryName)) directories.set(directoryName, new SourceDirectory(directoryName));
    const entry = new Entry(
      takeEntryNumber(),
      path.slice(slashIndex + 1),
      source,
      directories.get(directoryName),
    );
    entry.model = model;
    const isSamePatient = companion && mayJoin(keys?.patient, companion.examination.value);
    if (companion && !isSamePatient) importNotice.value = translate("grouping-other-patient");
    if (keys) entry.assignCase(keys, isSamePatient ? companion : undefined);
    entries.value = [...entries.value, entry];
    if (presetResult) presetResult(entry);
    else void entry.diagnose({ task }, !firstEntry);
    if (interruptionCounts.cancels !== initialCounts.cancels) entry.cancel();
    if (!firstEntry) selectedEntry.value = entry;
    firstEntry ??= entry;
  };
  pendingDropCount.value += 1;
  try {
    importNotice.value = "";
    const [inputFiles] = await Promise.all([pendingFiles, compiledModule]);
    checkFileCount(entries.value.length + inputFiles.length);
    for await (const images of generateBatches(filterAndSortFiles(inputFiles))) {
      if (interruptionCounts.clears !== initialCounts.clears) return;
      batch(() => images.forEach(addEntry));
    }
  } catch (error) {
    if (interruptionCounts.clears === initialCounts.clears) importNotice.value = getErrorMessage(error);
  } finally {
    pendingDropCount.value -= 1;
  }
}
