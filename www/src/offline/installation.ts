/** Whether other apps may be able to share files to this site. If so, its service worker must outlast an erasure. */

import { BASE_URL } from "./cache.ts";

/** It holds no data of the user's, and is never erased, since the installed app remains. */
const INSTALLED_KEY = `${BASE_URL}#installed`;

/** Only Chromium has them. */
export const SUPPORTS_SHARE_TARGETS = "onbeforeinstallprompt" in window;

function recordInstallation(): void {
  try {
    localStorage.setItem(INSTALLED_KEY, "1");
  } catch {
    // Where storage is blocked, so are service workers.
  }
}

window.addEventListener("appinstalled", recordInstallation);
if (matchMedia("(display-mode: standalone)").matches) recordInstallation();

/** Where sharing to an app is routine, it assumes so, since the app may have come from another device's account. */
export function mayBeShareTarget(): boolean {
  const isRecorded = localStorage.getItem(INSTALLED_KEY) !== null;
  return SUPPORTS_SHARE_TARGETS && (isRecorded || /Android|CrOS/.test(navigator.userAgent));
}
