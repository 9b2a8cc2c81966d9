/**
 * The register's records, in one collection of the vault.
 *
 * Format 1: `summaries` has 16 shards, named by the first digit of an examination's id, so that opening the register
 * decrypts 16 records whatever its size. `case` has each examination's `SavedCase`, by id. `image` has an unmasked PNG
 * for each of its images, named `id/index`, which is empty for an image that could not be decoded.
 */

import { UserError } from "../errors.ts";
import { parseCase } from "../export/case-file.ts";
import type { SavedCase } from "../export/case-format.ts";
import { translate } from "../i18n/translate.ts";
import type { Collection, RecordChange } from "../storage/collection.ts";
import { type Bytes, decodeText } from "../storage/encryption.ts";
import { NAME_PREFIX } from "../storage/site-databases.ts";
import { listCollections, openOrCreateCollection } from "../storage/vault.ts";
import { parseSummaries, serializeSummaries, type Summary } from "./format.ts";

const COLLECTION_ID = "register";
/** Of the Web Lock that each write holds, and of the channel that announces it. */
export const REGISTER_NAME = NAME_PREFIX + COLLECTION_ID;

type RecordKind = "summaries" | "case" | "image";

export interface Content {
  /** A `SavedCase` as JSON. */
  caseText: string;
  images: Uint8Array[];
}

export interface Edit {
  id: string;
  /** Returns what replaces `previous`. No `summary` deletes the examination, and no `content` keeps the stored one. */
  apply: (previous: Summary | undefined) => { summary?: Summary; content?: Content };
}

const getShardName = (id: string): string => id.slice(0, 1);
const getImageName = (id: string, imageIndex: number): string => `${id}/${String(imageIndex)}`;

/** Runs `task` while no other tab writes to the register. */
export async function runExclusively<T>(task: () => Promise<T>): Promise<T> {
  return await navigator.locks.request(REGISTER_NAME, task);
}

export async function hasRegister(): Promise<boolean> {
  return (await listCollections("register")).length > 0;
}

/** Returns the changes that replace the `previous` content of the examination `id`. No `content` deletes it. */
function listContentChanges(id: string, previous?: Summary, content?: Content): RecordChange<RecordKind>[] {
  const length = Math.max(previous?.image_count ?? 0, content?.images.length ?? 0);
  const imageChanges = Array.from({ length }, (_, index): RecordChange<RecordKind> => ({
    kind: "image",
    name: getImageName(id, index),
    value: content?.images[index],
  }));
  return [{ kind: "case", name: id, value: content?.caseText }, ...imageChanges];
}

export class RegisterStore {
  readonly collection: Collection<RecordKind>;

  private constructor(collection: Collection<RecordKind>) {
    this.collection = collection;
  }

  /** Creates the register if there is none. The vault must be unlocked. */
  static async open(): Promise<RegisterStore> {
    return new RegisterStore(await runExclusively(() => openOrCreateCollection("register", COLLECTION_ID)));
  }

  async readSummaries(): Promise<Summary[]> {
    const shards = await this.collection.readAll("summaries");
    return [...shards.values()].flatMap((bytes) => parseSummaries(decodeText(bytes), "storage"));
  }

  async readSummary(id: string): Promise<Summary | undefined> {
    return (await this.#readShard(getShardName(id))).get(id);
  }

  async readCase(id: string): Promise<SavedCase> {
    const saved = parseCase(decodeText(await this.#readRecord("case", id)));
    if (typeof saved === "string") throw new UserError(saved);
    return saved;
  }

  readImage(id: string, imageIndex: number): Promise<Bytes> {
    return this.#readRecord("image", getImageName(id, imageIndex));
  }

  async readContent({ id, image_count: length }: Summary): Promise<Content> {
    const imageReads = Array.from({ length }, (_, index) => this.readImage(id, index));
    const [caseBytes, ...images] = await Promise.all([this.#readRecord("case", id), ...imageReads]);
    return { caseText: decodeText(caseBytes), images };
  }

  /** Applies all of `edits` to the summaries that are on disk now, or none. */
  async commit(edits: Edit[]): Promise<void> {
    await runExclusively(async () => {
      const shards = new Map<string, Map<string, Summary>>();
      const changes: RecordChange<RecordKind>[] = [];
      for (const { id, apply } of edits) {
        const shardName = getShardName(id);
        const shard = shards.get(shardName) ?? (await this.#readShard(shardName));
        shards.set(shardName, shard);
        const previous = shard.get(id);
        const { summary, content } = apply(previous);
        if (summary) shard.set(id, summary);
        else shard.delete(id);
        if (content ?? !summary) changes.push(...listContentChanges(id, previous, content));
      }
      for (const [name, shard] of shards)
        changes.push({ kind: "summaries", name, value: serializeSummaries([...shard.values()]) });
      await this.collection.write(changes);
    });
  }

  async #readShard(name: string): Promise<Map<string, Summary>> {
    const bytes = await this.collection.read("summaries", name);
    const summaries = bytes ? parseSummaries(decodeText(bytes), "storage") : [];
    return new Map(summaries.map((summary) => [summary.id, summary]));
  }

  async #readRecord(kind: RecordKind, name: string): Promise<Bytes> {
    const bytes = await this.collection.read(kind, name);
    if (!bytes) throw new UserError(translate("storage-damaged"));
    return bytes;
  }
}
