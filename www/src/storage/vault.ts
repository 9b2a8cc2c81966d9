/**
 * The vault: collections of patient data, encrypted under one passphrase. The key is held in this tab's memory only.
 *
 * Format 1: the object store `header` has the PBKDF2 parameters and a verifier. `collections` maps each collection's
 * id to its type and its random secret, which is encrypted with the passphrase's key.
 */

import { computed, signal } from "@preact/signals";
import type { IDBPDatabase } from "idb";
import * as v from "valibot";
import { UserError } from "../errors.ts";
import { translate } from "../i18n/translate.ts";
import { Collection, SECRET_BYTES, STORE_NAMES } from "./collection.ts";
import { type Bytes, decrypt, deriveKey, encodeLocation, encrypt, getRandomBytes } from "./encryption.ts";
import {
  commitRequests,
  openExistingDatabase,
  openOrCreateDatabase,
  requestPersistence,
  useDatabase,
} from "./indexed-db.ts";
import { parseVersioned } from "./schema.ts";
import { deleteDatabase, NAME_PREFIX } from "./site-databases.ts";

const VERSION = 1;
const DATABASE_NAME = `${NAME_PREFIX}vault`;
const HEADER_KEY = "header";
/** OWASP's work factor for PBKDF2-HMAC-SHA-256. Each vault records its own, so this can be raised. */
export const ITERATIONS = 600_000;
export const SALT_BYTES = 16;

const BYTES = v.custom<Bytes>((value) => value instanceof Uint8Array);
const HEADER = v.object({
  version: v.literal(VERSION),
  salt: BYTES,
  iterations: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** The encryption of no bytes, which tells a wrong passphrase from a damaged record. */
  verifier: BYTES,
});
type Header = v.InferOutput<typeof HEADER>;

export type CollectionType = "project" | "register";

interface CollectionEntry {
  type: CollectionType;
  encryptedSecret: Bytes;
}

const vaultKey = signal<CryptoKey | undefined>(undefined);
export const isUnlocked = computed(() => vaultKey.value !== undefined);

const deletionChannel = new BroadcastChannel(DATABASE_NAME);

const getCollectionDatabaseName = (id: string): string => `${DATABASE_NAME}/${id}`;

function useVault<T>(task: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  return useDatabase(openExistingDatabase(DATABASE_NAME), task);
}

async function readHeader(): Promise<Header | undefined> {
  const stored = await useVault<unknown>((database) => database.get("header", HEADER_KEY));
  if (stored === undefined) return undefined;
  const header = parseVersioned(HEADER, VERSION, stored, "storage");
  if (typeof header === "string") throw new UserError(header);
  return header;
}

async function isKeyValid(key: CryptoKey, header: Header): Promise<boolean> {
  return (await decrypt(key, header.verifier, encodeLocation(HEADER_KEY))) !== undefined;
}

export async function hasVault(): Promise<boolean> {
  return Boolean(await useVault((database) => database.count("header")));
}

/** Creates the vault and unlocks it. Rejects if another tab has created one meanwhile. */
export async function createVault(passphrase: string): Promise<void> {
  const salt = getRandomBytes(SALT_BYTES);
  const key = await deriveKey(passphrase, salt, ITERATIONS);
  const verifier = await encrypt(key, new Uint8Array(), encodeLocation(HEADER_KEY));
  const header: Header = { version: VERSION, salt, iterations: ITERATIONS, verifier };
  await useDatabase(openOrCreateDatabase(DATABASE_NAME, ["header", "collections"]), (database) =>
    commitRequests(database, (transaction) => [transaction.objectStore("header").add(header, HEADER_KEY)]),
  );
  vaultKey.value = key;
}

export async function unlockVault(passphrase: string): Promise<void> {
  const header = await readHeader();
  const key = header && (await deriveKey(passphrase, header.salt, header.iterations));
  if (!key || !(await isKeyValid(key, header))) throw new UserError(translate("storage-wrong-passphrase"));
  vaultKey.value = key;
}

/** Drops the key. A `Collection` that is already open keeps its own, so close those first. */
export function lockVault(): void {
  vaultKey.value = undefined;
}

/** Locks the vault if it was erased or replaced since this tab unlocked it. Returns whether it is unlocked. */
export async function revalidateKey(): Promise<boolean> {
  const key = vaultKey.value;
  if (!key) return false;
  const header = await readHeader();
  if (!header || !(await isKeyValid(key, header))) lockVault();
  return isUnlocked.value;
}

async function getValidKey(): Promise<CryptoKey> {
  await revalidateKey();
  if (!vaultKey.value) throw new UserError(translate("storage-locked"));
  return vaultKey.value;
}

function readEntry(id: string): Promise<CollectionEntry | undefined> {
  return useVault((database) => database.get("collections", id) as Promise<CollectionEntry | undefined>);
}

/** Returns the ids of the collections of `type`, or of all. It needs no key. */
export async function listCollections(type?: CollectionType): Promise<string[]> {
  const ids = await useVault(async (database) => {
    const { store } = database.transaction("collections");
    const [keys, entries] = await Promise.all([
      store.getAllKeys(),
      store.getAll() as Promise<CollectionEntry[]>,
    ]);
    return (keys as string[]).filter((_, index) => type === undefined || entries[index]?.type === type);
  });
  return ids ?? [];
}

/** Opens an existing collection. The caller closes it. */
export async function openCollection<Kind extends string>(id: string): Promise<Collection<Kind>> {
  const key = await getValidKey();
  const entry = await readEntry(id);
  const secret = entry && (await decrypt(key, entry.encryptedSecret, encodeLocation(entry.type, id)));
  const database = secret && (await openExistingDatabase(getCollectionDatabaseName(id)));
  if (!database) throw new UserError(translate("storage-damaged"));
  return Collection.create(id, database, secret);
}

/** Opens the collection `id` to write to it, and creates it if needed. The caller holds a lock on `id`, and closes it. */
export async function openOrCreateCollection<Kind extends string>(
  type: CollectionType,
  id: string,
): Promise<Collection<Kind>> {
  const key = await getValidKey();
  requestPersistence();
  if (!(await readEntry(id))) {
    const encryptedSecret = await encrypt(key, getRandomBytes(SECRET_BYTES), encodeLocation(type, id));
    const entry: CollectionEntry = { type, encryptedSecret };
    await useVault((database) =>
      commitRequests(database, (transaction) => [transaction.objectStore("collections").add(entry, id)]),
    );
  }
  (await openOrCreateDatabase(getCollectionDatabaseName(id), STORE_NAMES)).close();
  return openCollection(id);
}

/** Deletes the database before its entry, so that an interruption leaves no unlisted data. It needs no key. */
export async function deleteCollection(id: string): Promise<void> {
  await deleteDatabase(getCollectionDatabaseName(id));
  await useVault((database) => database.delete("collections", id));
}

/** Deletes every collection and the passphrase. It needs no key. */
export async function deleteVault(): Promise<void> {
  lockVault();
  for (const id of await listCollections()) await deleteDatabase(getCollectionDatabaseName(id));
  await deleteDatabase(DATABASE_NAME);
  deletionChannel.postMessage("deleted");
}

/** Calls `listener` after this tab or another has deleted the vault. Returns a function that removes it. */
export function onVaultDeleted(listener: () => void): () => void {
  const channel = new BroadcastChannel(DATABASE_NAME);
  channel.onmessage = listener;
  return () => channel.close();
}
