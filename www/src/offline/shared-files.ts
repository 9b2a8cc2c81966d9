/** The page's side of the share target. */

import { translate } from "../i18n/translate.ts";
import { sleep } from "../timeout.ts";
import { importNotice } from "../worklist/entries.ts";
import { importIntoWorklist } from "../worklist/import-files.ts";
import { listPickedFiles } from "../worklist/input-files.ts";
import { SHARE_HASH_PREFIX } from "./share-protocol.ts";

const REPLY_TIMEOUT_MS = 30_000;

function claimFiles(token: string): Promise<File[] | undefined> {
  const worker = "serviceWorker" in navigator ? navigator.serviceWorker.controller : null;
  if (!worker) return Promise.resolve(undefined);
  const { port1, port2 } = new MessageChannel();
  const reply = new Promise<File[]>((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<File[]>) => resolve(data);
  });
  worker.postMessage(token, [port2]);
  return Promise.race([reply, sleep(REPLY_TIMEOUT_MS).then(() => undefined)]);
}

/** If the page was opened by a share from another app, adds its files to the worklist. */
export async function importSharedFiles(): Promise<void> {
  if (!location.hash.startsWith(SHARE_HASH_PREFIX)) return;
  const token = location.hash.slice(SHARE_HASH_PREFIX.length);
  history.replaceState(null, "", location.pathname + location.search);
  const files = await claimFiles(token);
  if (files?.length) await importIntoWorklist(listPickedFiles(files));
  else importNotice.value = translate("install-share-lost");
}
