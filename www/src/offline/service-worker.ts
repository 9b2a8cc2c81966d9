/**
 * Serves the page from the offline cache. A new version installs only when all its assets are cached, and activates
 * only when no tab has the old one open. It answers every POST itself, so that shared files never reach the host.
 */

import {
  BASE_URL,
  fetchAsset,
  getCacheKey,
  isPageCached,
  readVerified,
  stopDownloads,
  writeCache,
} from "./cache.ts";
import type { Asset } from "./payload.ts";
import { answerClaim, dropShares, receiveShare } from "./share-handover.ts";

declare const self: ServiceWorkerGlobalScope;
declare const SITE: Asset[];
/** The text that replaces the page when its own files are damaged and the host is unreachable, in every language. */
declare const DAMAGED_MESSAGE: string;

/** The build inlines the whole list at each use of `SITE`. */
const ASSETS = SITE;
const SHELL_ASSETS = ASSETS.filter(({ url }) => /\.(js|css)$/.test(url));

// The only message is "Erase everything". Aborting an installation lets the browser go on to unregister this worker.
new BroadcastChannel(BASE_URL).onmessage = () => {
  stopDownloads();
  dropShares();
};

async function precacheAssets(): Promise<void> {
  // With no copy in the cache, no tab can depend on the active worker, which an erasure left behind.
  if (!(await isPageCached())) void self.skipWaiting();
  // The GPU module, the other backbones and the licence file are downloaded on first use.
  const assets = ASSETS.filter(({ url }) => !/^(packs\/(gpu|backbone)-|licences)/.test(url));
  // The page is last, so that it marks a complete copy.
  for (const asset of assets.sort((a, b) => Number(a.url === "./") - Number(b.url === "./"))) {
    if ((await readVerified(getCacheKey(asset), asset.integrity)).state === "valid") continue;
    // The HTTP cache may still hold what the page has just loaded.
    await writeCache(
      getCacheKey(asset),
      await fetchAsset(asset, "only-if-cached").catch(() => fetchAsset(asset)),
    );
  }
}

async function activate(): Promise<void> {
  const cache = await caches.open(BASE_URL);
  const currentKeys = new Set(ASSETS.map(getCacheKey));
  for (const request of await cache.keys()) {
    // A newer version that is installing has entries here too, and prunes the cache when it activates.
    if (self.registration.installing ?? self.registration.waiting) break;
    if (!currentKeys.has(request.url.replace(/&.*/, ""))) await cache.delete(request);
  }
  await self.clients.claim();
}

/** Returns `asset` from the cache. A damaged entry is downloaded and cached again. Undefined if both fail. */
async function readOrRepair(asset: Asset): Promise<Response | undefined> {
  const cached = await readVerified(getCacheKey(asset), asset.integrity);
  if (cached.state === "valid") return new Response(cached.body, { headers: cached.headers });
  const response = cached.state === "damaged" ? await fetchAsset(asset).catch(() => undefined) : undefined;
  if (response) await writeCache(getCacheKey(asset), response.clone()).catch(console.warn);
  return response;
}

/** Without its scripts the page would be blank, and could not say why, so they are checked before it is served. */
async function servePage(page: Asset, request: Request): Promise<Response> {
  const [response, ...shell] = await Promise.all([page, ...SHELL_ASSETS].map(readOrRepair));
  if (response && shell.every(Boolean)) return response;
  const headers = { "Content-Type": "text/plain; charset=utf-8" };
  return fetch(request).catch(() => new Response(DAMAGED_MESSAGE, { headers }));
}

self.addEventListener("install", (event) => {
  event.waitUntil(precacheAssets());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(activate());
});

self.addEventListener("message", answerClaim);

self.addEventListener("fetch", (event) => {
  // Whatever its URL, since an installed app may have the manifest of another release.
  if (event.request.method === "POST") {
    event.respondWith(receiveShare(event));
    return;
  }
  const requestUrl = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const asset = ASSETS.find(({ url }) => new URL(url, BASE_URL).href === requestUrl);
  if (!asset || event.request.method !== "GET") return;
  if (asset.url === "./") event.respondWith(servePage(asset, event.request));
  else event.respondWith(readOrRepair(asset).then((response) => response ?? fetch(event.request)));
});
