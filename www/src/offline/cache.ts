/**
 * The offline cache, shared by the page and the service worker. It holds only the site's own files, keyed by hash, so
 * an update never overwrites what an older version needs and downloads only what changed.
 */

import type { Asset, ChunkedFile } from "./payload.ts";

/** The URL of the site's directory. It prefixes storage names, since other sites may share the origin. */
export const BASE_URL = new URL("./", location.href).href;

/** Long enough for one chunk at 2 kB/s. */
const DOWNLOAD_TIMEOUT_MS = 300_000;

const abortController = new AbortController();

/** Aborts the downloads in progress and rejects all later downloads and writes, so that none can undo an erasure. */
export function stopDownloads(): void {
  abortController.abort();
}

export function areDownloadsStopped(): boolean {
  return abortController.signal.aborted;
}

export function getCacheKey(asset: Asset): string {
  return new URL(`${asset.url}?${encodeURIComponent(asset.integrity)}`, BASE_URL).href;
}

/** The key starts with the last chunk's key, so the service worker prunes the two entries together. */
export function getDecompressedCacheKey(chunks: ChunkedFile): string {
  return `${getCacheKey(chunks.at(-1) as Asset)}&${chunks.map(({ url }) => url.slice(-14, -4)).join("")}`;
}

/** Returns the cached response, unverified. Plain HTTP has no `caches`, and blocked storage rejects: both are a miss. */
export async function matchCached(key: string): Promise<Response | undefined> {
  try {
    return await caches.match(key, { cacheName: BASE_URL, ignoreVary: true });
  } catch {
    return undefined;
  }
}

/** Whether the cache has the page of any version, and so the rest of that version. It creates no cache. */
export async function isPageCached(): Promise<boolean> {
  return Boolean(await caches.match(BASE_URL, { cacheName: BASE_URL, ignoreSearch: true, ignoreVary: true }));
}

export type CacheEntry =
  { state: "valid"; body: ArrayBuffer; headers: Headers } | { state: "absent" | "damaged" };

/** Reads the entry `key`, which is valid if its body has the hash `integrity`. */
export async function readVerified(key: string, integrity: string): Promise<CacheEntry> {
  const cached = await matchCached(key);
  if (!cached) return { state: "absent" };
  const body = await cached.arrayBuffer().catch(() => undefined);
  if (!body) return { state: "damaged" };
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== integrity) return { state: "damaged" };
  return { state: "valid", body, headers: cached.headers };
}

export async function writeCache(key: string, response: Response): Promise<void> {
  abortController.signal.throwIfAborted();
  await (await caches.open(BASE_URL)).put(key, response);
}

/** Rejects unless the body matches `asset.integrity`, so a captive portal's page is never cached. */
export async function fetchAsset(asset: Asset, cache: RequestCache = "no-store"): Promise<Response> {
  abortController.signal.throwIfAborted();
  // `AbortSignal.any` needs Chrome 116.
  const request = new AbortController();
  const abortRequest = (): void => request.abort();
  const timer = setTimeout(abortRequest, DOWNLOAD_TIMEOUT_MS);
  abortController.signal.addEventListener("abort", abortRequest);
  try {
    // With `integrity`, `fetch` settles only after the whole body has arrived.
    return await fetch(new URL(asset.url, BASE_URL), {
      integrity: asset.integrity,
      cache,
      mode: "same-origin",
      signal: request.signal,
    });
  } finally {
    clearTimeout(timer);
    abortController.signal.removeEventListener("abort", abortRequest);
  }
}
