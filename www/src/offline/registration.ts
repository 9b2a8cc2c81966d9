/** Registers the service worker, tracks the state of the offline cache, and erases both. */

import { signal } from "@preact/signals";
import { requestPersistence } from "../storage/indexed-db.ts";
import { waitWithTimeout } from "../timeout.ts";
import { areDownloadsStopped, BASE_URL, isPageCached } from "./cache.ts";
import { mayBeShareTarget } from "./installation.ts";

/** The browser queues `unregister` behind its own request for the script, which a page cannot abort. */
const UNREGISTER_TIMEOUT_MS = 3000;

const WORKER_URL = "./service-worker.js";

export const offlineState = signal<"saving" | "ready" | "updated" | "unavailable">("saving");

/** `emptyWorker` is an active worker that has no offline copy. */
function trackRegistration(
  registration: ServiceWorkerRegistration,
  emptyWorker: ServiceWorker | undefined,
): void {
  const updateState = (): void => {
    const { installing, waiting, active } = registration;
    if (active && active !== emptyWorker) offlineState.value = waiting ? "updated" : "ready";
    else offlineState.value = (installing ?? waiting) ? "saving" : "unavailable";
    // `statechange` fires before the registration's fields are updated.
    (installing ?? waiting)?.addEventListener("statechange", () => setTimeout(updateState), { once: true });
  };
  registration.onupdatefound = updateState;
  updateState();
}

async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  // Firefox's private windows have no service workers.
  if (!("serviceWorker" in navigator)) return undefined;
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === BASE_URL ? registration : undefined;
}

/** Call this once the page has its large files, so that the service worker does not fetch them again. */
export async function registerServiceWorker(): Promise<void> {
  if (areDownloadsStopped()) return;
  try {
    const { active, waiting } = (await findRegistration()) ?? {};
    const emptyWorker = active && !(await isPageCached()) ? active : undefined;
    // Only a new URL installs the same script again. Unregistering first would leave shared files unguarded.
    const url = emptyWorker
      ? `${WORKER_URL}?${String(Date.now())}`
      : ((waiting ?? active)?.scriptURL ?? WORKER_URL);
    trackRegistration(await navigator.serviceWorker.register(url), emptyWorker);
    // An erasure during `register` found no registration to remove.
    if (areDownloadsStopped()) await eraseOfflineCache();
    else requestPersistence();
  } catch {
    offlineState.value = "unavailable";
  }
}

/** Whether an erasure left the service worker in place. */
export const isWorkerKept = signal(false);

/** The worker of a share target is kept, since without it the browser would post shared images to the host. */
async function unregisterWorker(): Promise<void> {
  const registration = await findRegistration();
  if (registration?.active && mayBeShareTarget()) isWorkerKept.value = true;
  else await registration?.unregister();
}

/** A deleted cache stays on disk while anything refers to it, so its entries are deleted first. */
async function deleteCache(): Promise<void> {
  const cache = await caches.open(BASE_URL);
  await Promise.all((await cache.keys()).map((request) => cache.delete(request, { ignoreVary: true })));
  await caches.delete(BASE_URL);
}

/** Deletes the cached files. If `isUnregistered` is false, the service worker is removed later. */
export async function eraseOfflineCache(): Promise<{ isUnregistered: boolean }> {
  if (!isSecureContext) return { isUnregistered: true };
  const unregistration = unregisterWorker();
  const isUnregistered = await waitWithTimeout(unregistration, UNREGISTER_TIMEOUT_MS).finally(deleteCache);
  // An update that is ahead in the queue may yet fill the cache again.
  if (!isUnregistered) unregistration.then(deleteCache).catch(console.warn);
  return { isUnregistered };
}
