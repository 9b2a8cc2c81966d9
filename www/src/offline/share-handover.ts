/** The service worker's side of the share target. It holds shared files in memory until the page claims them. */

import { BASE_URL } from "./cache.ts";
import { SHARE_FIELD, SHARE_HASH_PREFIX } from "./share-protocol.ts";

/** Long enough to fetch the page after an erasure. Chromium stops a worker whose event lasts 5 minutes. */
const CLAIM_TIMEOUT_MS = 240_000;

const shares = new Map<string, { files: File[]; release: () => void }>();

async function readFiles(request: Request): Promise<File[]> {
  try {
    return (await request.formData()).getAll(SHARE_FIELD).filter((value) => value instanceof File);
  } catch {
    // The page reports that nothing arrived.
    return [];
  }
}

/** Returns the redirect that answers `event`. The worker is kept alive until the files are claimed or dropped. */
export async function receiveShare(event: FetchEvent): Promise<Response> {
  const files = await readFiles(event.request);
  const token = crypto.randomUUID();
  const released = new Promise<void>((release) => {
    shares.set(token, { files, release });
    setTimeout(release, CLAIM_TIMEOUT_MS);
  });
  event.waitUntil(released.then(() => shares.delete(token)));
  return Response.redirect(`${BASE_URL}${SHARE_HASH_PREFIX}${token}`, 303);
}

/** Replies to a message whose data is a token. Each token works once. */
export function answerClaim({ data, ports: [port] }: ExtendableMessageEvent): void {
  const share = shares.get(String(data));
  port?.postMessage(share?.files ?? []);
  share?.release();
}

export function dropShares(): void {
  for (const { release } of shares.values()) release();
}
