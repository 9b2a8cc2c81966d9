/** Downloads a file, and asks the user whether it was saved. No browser reports a cancelled download to the page. */

import { signal } from "@preact/signals";

/** Safari reads the object URL only after the user accepts its download prompt. */
const REVOKE_DELAY_MS = 60_000;

export interface UnconfirmedDownload {
  fileName: string;
  onSaved: () => void;
}

/** The last download that holds unsaved work, until the user confirms or denies that it was saved. */
export const unconfirmedDownload = signal<UnconfirmedDownload | undefined>(undefined);

/** Returns a file name that holds no patient data. */
export function createFileName(stem: string, extension: string): string {
  return `agatha-${stem}-${new Date().toISOString().slice(0, 10)}.${extension}`;
}

/**
 * Downloads `contents` under a file name that holds no patient data. Pass `onSaved` if the file holds unsaved work:
 * it is called only when the user confirms the download, so it must ignore edits made after this call.
 */
export function downloadFile(contents: Blob, stem: string, extension: string, onSaved?: () => void): void {
  const link = document.createElement("a");
  const url = URL.createObjectURL(contents);
  link.href = url;
  link.download = createFileName(stem, extension);
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_DELAY_MS);
  if (onSaved) unconfirmedDownload.value = { fileName: link.download, onSaved };
}

export function resolveDownload(isSaved: boolean): void {
  if (isSaved) unconfirmedDownload.value?.onSaved();
  unconfirmedDownload.value = undefined;
}
