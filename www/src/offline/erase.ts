/** "Erase everything": the worklist and the Lab in every open tab, stored projects, the settings and the offline cache. */

import { signal } from "@preact/signals";
import { stopGpu } from "../engine/gpu.ts";
import { clearCustomModels } from "../engine/models.ts";
import { selectModel } from "../engine/selected-model.ts";
import { translate } from "../i18n/translate.ts";
import { importedModel } from "../lab/data/import-files.ts";
import { closeProject } from "../lab/project/current-project.ts";
import { deletePlaintextDatabase } from "../lab/project/plaintext.ts";
import { eraseSettings } from "../settings/settings.ts";
import { disableDatabaseCreation } from "../storage/indexed-db.ts";
import { deleteListedDatabases } from "../storage/site-databases.ts";
import { deleteVault } from "../storage/vault.ts";
import { waitWithTimeout } from "../timeout.ts";
import { clearWorklist } from "../worklist/entries.ts";
import { BASE_URL, stopDownloads } from "./cache.ts";
import { eraseOfflineCache } from "./registration.ts";

/** After this the user is told what may be blocking the erasure, which continues. */
const DELAY_NOTICE_MS = 8000;

/** `done-but-registered`: all data are erased, but a stalled request delays the removal of the service worker. */
export type ErasureState = "erasing" | "delayed" | "failed" | "done" | "done-but-registered";

export const erasureState = signal<ErasureState | undefined>(undefined);

/** The service worker listens too. */
const otherTabs = new BroadcastChannel(BASE_URL);

/** The steps are independent, so that one that fails or stalls does not keep another's data on disk. */
async function eraseStorage(): Promise<ErasureState> {
  const cacheErasure = eraseOfflineCache();
  const results = await Promise.allSettled([
    cacheErasure,
    closeProject(true),
    selectModel(undefined),
    deletePlaintextDatabase(),
    deleteVault().finally(deleteListedDatabases),
    Promise.resolve().then(() => localStorage.removeItem(BASE_URL)),
    Promise.resolve().then(eraseSettings),
  ]);
  if (results.some(({ status }) => status === "rejected")) return "failed";
  return (await cacheErasure).isUnregistered ? "done" : "done-but-registered";
}

async function eraseInThisTab(): Promise<void> {
  erasureState.value = "erasing";
  stopDownloads();
  disableDatabaseCreation();
  clearWorklist();
  stopGpu();
  importedModel.value = undefined;
  clearCustomModels();
  const finalState = eraseStorage();
  if (!(await waitWithTimeout(finalState, DELAY_NOTICE_MS))) erasureState.value = "delayed";
  erasureState.value = await finalState;
}

otherTabs.onmessage = eraseInThisTab;

export async function eraseEverything(): Promise<void> {
  if (!confirm(translate("erase-confirm"))) return;
  otherTabs.postMessage("erase");
  await eraseInThisTab();
}
