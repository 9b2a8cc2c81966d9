/**
 * The backup's container.
 *
 * Format 1: the signature, the version and the PBKDF2 iterations as 32-bit little-endian integers, and the salt. Then
 * chunks, each a 32-bit length and a ciphertext that is bound to its index. The first chunk is empty, and tells a
 * wrong passphrase from damage. The last is empty too, so that a truncated file is detected.
 */

import { UserError } from "../errors.ts";
import { translate } from "../i18n/translate.ts";
import {
  type Bytes,
  decodeText,
  decrypt,
  deriveKey,
  encodeLocation,
  encodeText,
  encrypt,
  getRandomBytes,
} from "../storage/encryption.ts";
import { ITERATIONS, SALT_BYTES } from "../storage/vault.ts";

const SIGNATURE = "AGATHA-REGISTER\n";
const VERSION = 1;
const INTEGER_BYTES = 4;
/** Writes and reads are buffered, since each use of a Blob is a round trip to another process. */
const BUFFER_BYTES = 4_000_000;
const MAX_ITERATIONS = 10_000_000;
/** A bound on what a damaged length can allocate. */
const MAX_CHUNK_BYTES = 500_000_000;

const encodeChunkLocation = (index: number): Bytes =>
  encodeLocation(SIGNATURE, String(VERSION), String(index));

export const createDamageError = (): UserError => new UserError(translate("register-backup-damaged"));

function encodeInteger(value: number): Bytes {
  const bytes = new Uint8Array(INTEGER_BYTES);
  new DataView(bytes.buffer).setUint32(0, value, true);
  return bytes;
}

/** Moves the chunks to Blobs as it goes, which the browser can page to disk. */
export class BackupWriter {
  readonly #key: CryptoKey;
  readonly #blobs: Blob[];
  readonly #buffered: Bytes[] = [];
  #bufferedByteCount = 0;
  #chunkIndex = 0;

  private constructor(key: CryptoKey, header: Blob) {
    this.#key = key;
    this.#blobs = [header];
  }

  static async create(passphrase: string): Promise<BackupWriter> {
    const salt = getRandomBytes(SALT_BYTES);
    const header = new Blob([encodeText(SIGNATURE), encodeInteger(VERSION), encodeInteger(ITERATIONS), salt]);
    const writer = new BackupWriter(await deriveKey(passphrase, salt, ITERATIONS), header);
    await writer.writeChunk(new Uint8Array());
    return writer;
  }

  async writeChunk(plaintext: Uint8Array): Promise<void> {
    const ciphertext = await encrypt(this.#key, plaintext, encodeChunkLocation(this.#chunkIndex++));
    this.#buffered.push(encodeInteger(ciphertext.length), ciphertext);
    this.#bufferedByteCount += ciphertext.length;
    if (this.#bufferedByteCount < BUFFER_BYTES) return;
    this.#blobs.push(new Blob(this.#buffered.splice(0)));
    this.#bufferedByteCount = 0;
  }

  async finish(): Promise<Blob> {
    await this.writeChunk(new Uint8Array());
    return new Blob([...this.#blobs, ...this.#buffered], { type: "application/octet-stream" });
  }
}

class BlobCursor {
  readonly #file: Blob;
  #offset = 0;
  #buffered: Bytes = new Uint8Array();

  constructor(file: Blob) {
    this.#file = file;
  }

  get remainingBytes(): number {
    return this.#file.size - this.#offset;
  }

  async readBytes(length: number): Promise<Bytes> {
    if (length > Math.min(this.remainingBytes, MAX_CHUNK_BYTES)) throw createDamageError();
    if (length > this.#buffered.length) {
      const end = this.#offset + Math.max(length, BUFFER_BYTES);
      const buffer = await this.#file
        .slice(this.#offset, end)
        .arrayBuffer()
        .catch(() => Promise.reject(new UserError(translate("register-backup-unreadable"))));
      this.#buffered = new Uint8Array(buffer);
    }
    const bytes = this.#buffered.subarray(0, length);
    this.#buffered = this.#buffered.subarray(length);
    this.#offset += length;
    return bytes;
  }

  async readInteger(): Promise<number> {
    const { buffer, byteOffset } = await this.readBytes(INTEGER_BYTES);
    return new DataView(buffer).getUint32(byteOffset, true);
  }
}

export class BackupReader {
  readonly #key: CryptoKey;
  readonly #cursor: BlobCursor;
  #chunkIndex = 0;

  private constructor(key: CryptoKey, cursor: BlobCursor) {
    this.#key = key;
    this.#cursor = cursor;
  }

  static async open(file: Blob, passphrase: string): Promise<BackupReader> {
    const cursor = new BlobCursor(file);
    const signature = await cursor.readBytes(Math.min(SIGNATURE.length, file.size));
    if (decodeText(signature) !== SIGNATURE) throw new UserError(translate("register-backup-other-file"));
    const version = await cursor.readInteger();
    if (version > VERSION) throw new UserError(translate("register-backup-newer", { version }));
    const iterations = await cursor.readInteger();
    if (version < 1 || iterations < 1 || iterations > MAX_ITERATIONS) throw createDamageError();
    const key = await deriveKey(passphrase, await cursor.readBytes(SALT_BYTES), iterations);
    const reader = new BackupReader(key, cursor);
    if (!(await reader.#decryptChunk())) throw new UserError(translate("register-backup-wrong-passphrase"));
    return reader;
  }

  get isAtEnd(): boolean {
    return this.#cursor.remainingBytes === 0;
  }

  async readChunk(): Promise<Bytes> {
    const plaintext = await this.#decryptChunk();
    if (!plaintext) throw createDamageError();
    return plaintext;
  }

  async #decryptChunk(): Promise<Bytes | undefined> {
    const ciphertext = await this.#cursor.readBytes(await this.#cursor.readInteger());
    return decrypt(this.#key, ciphertext, encodeChunkLocation(this.#chunkIndex++));
  }
}
