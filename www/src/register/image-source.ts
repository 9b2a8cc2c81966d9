import type { ImageSource } from "../engine/engine.worker.ts";
import { encrypt, getRandomBytes, importAesKey, KEY_BYTES } from "../storage/encryption.ts";

/** Encrypts `png` with a key of its own, since a browser may page a Blob to disk. It outlives the register's lock. */
export async function createImageSource(png: Uint8Array): Promise<ImageSource> {
  const encryption = { key: getRandomBytes(KEY_BYTES), additionalData: new Uint8Array() };
  const ciphertext = await encrypt(await importAesKey(encryption.key), png, encryption.additionalData);
  return { file: new Blob([ciphertext]), encryption };
}
