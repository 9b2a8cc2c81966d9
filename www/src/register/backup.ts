/** Writes the register to a backup, and merges one into it. An examination is a chunk each for its summary, its case and its images. */

import * as v from "valibot";
import { UserError } from "../errors.ts";
import { CASE_FORMAT_VERSION, CASE_SCHEMA } from "../export/case-format.ts";
import { decodeText, encodeText } from "../storage/encryption.ts";
import { parseJson, parseVersioned } from "../storage/schema.ts";
import { BackupReader, BackupWriter, createDamageError } from "./backup-file.ts";
import { parseSummaries, serializeSummaries, type Summary } from "./format.ts";
import { mergeSummaries } from "./merge.ts";
import { type Content, type Edit, type RegisterStore, runExclusively } from "./store.ts";

/** A restore commits whenever it holds this much. */
const BATCH_BYTES = 8_000_000;

interface BackupRecord {
  summary: Summary;
  content: Content;
}

export interface Backup {
  file: Blob;
  count: number;
  /** Examinations that were left out, since their records are damaged. */
  damagedCount: number;
}

async function* readRecords(file: Blob, passphrase: string): AsyncGenerator<BackupRecord> {
  const reader = await BackupReader.open(file, passphrase);
  for (let chunk = await reader.readChunk(); chunk.length > 0; chunk = await reader.readChunk()) {
    const [summary] = parseSummaries(decodeText(chunk), "register-backup");
    if (!summary) throw createDamageError();
    const content: Content = { caseText: decodeText(await reader.readChunk()), images: [] };
    while (content.images.length < summary.image_count) content.images.push(await reader.readChunk());
    yield { summary, content };
  }
  if (!reader.isAtEnd) throw createDamageError();
}

/** Reads the whole of `file`, and rejects unless all of it can be restored. Returns the number of examinations. */
async function verifyBackup(file: Blob, passphrase: string): Promise<number> {
  let count = 0;
  for await (const { summary, content } of readRecords(file, passphrase)) {
    const saved = parseVersioned(
      CASE_SCHEMA,
      CASE_FORMAT_VERSION,
      parseJson(content.caseText),
      "register-backup",
    );
    if (typeof saved === "string") throw new UserError(saved);
    if (saved.images.length !== summary.image_count) throw createDamageError();
    count += 1;
  }
  return count;
}

/** Returns undefined if the examination's records are damaged, so that they do not prevent a backup of the others. */
async function readIntactContent(store: RegisterStore, summary: Summary): Promise<Content | undefined> {
  try {
    const content = await store.readContent(summary);
    return v.is(CASE_SCHEMA, parseJson(content.caseText)) ? content : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

export async function createBackup(store: RegisterStore, passphrase: string): Promise<Backup> {
  const writer = await BackupWriter.create(passphrase);
  let damagedCount = 0;
  await runExclusively(async () => {
    for (const summary of await store.readSummaries()) {
      const content = await readIntactContent(store, summary);
      if (!content) {
        damagedCount += 1;
        continue;
      }
      const texts = [serializeSummaries([summary]), content.caseText];
      for (const chunk of [...texts.map(encodeText), ...content.images]) await writer.writeChunk(chunk);
    }
  });
  const file = await writer.finish();
  // A browser that runs out of space for Blobs reports it only when one is read.
  return { file, count: await verifyBackup(file, passphrase), damagedCount };
}

/** The later save wins. At equal times the content is the same, and writing it repairs a damaged record. */
function createMergeEdit({ summary, content }: BackupRecord): Edit {
  const apply: Edit["apply"] = (local) => {
    if (local && local.saved_at > summary.saved_at) return { summary: mergeSummaries(local, summary) };
    return { summary: local ? mergeSummaries(summary, local) : summary, content };
  };
  return { id: summary.id, apply };
}

/** Changes nothing unless the whole of `file` is intact. Returns the number of its examinations. */
export async function restoreBackup(store: RegisterStore, file: Blob, passphrase: string): Promise<number> {
  const count = await verifyBackup(file, passphrase);
  const edits: Edit[] = [];
  let byteCount = 0;
  for await (const record of readRecords(file, passphrase)) {
    const { caseText, images } = record.content;
    edits.push(createMergeEdit(record));
    byteCount += images.reduce((sum, image) => sum + image.length, caseText.length);
    if (byteCount < BATCH_BYTES) continue;
    await store.commit(edits.splice(0));
    byteCount = 0;
  }
  await store.commit(edits);
  return count;
}
