/** Offers to install Agatha as an app. */

import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { translate } from "../i18n/translate.ts";
import { SUPPORTS_SHARE_TARGETS } from "./installation.ts";
import { offlineState } from "./registration.ts";

interface InstallPrompt extends Event {
  prompt: () => Promise<unknown>;
}

const installPrompt = signal<InstallPrompt | undefined>(undefined);
const manifestLink = Object.assign(document.createElement("link"), {
  rel: "manifest",
  href: "./manifest.webmanifest",
});

// The manifest has the share target, which would post to the host if it were installed before the service worker.
effect(() => {
  const hasWorker = offlineState.value === "ready";
  if ((hasWorker || !SUPPORTS_SHARE_TARGETS) && !manifestLink.isConnected) document.head.append(manifestLink);
});

window.addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as InstallPrompt;
});

window.addEventListener("appinstalled", () => (installPrompt.value = undefined));

/** An event can prompt only once. The browser sends another if the user declines. */
function showPrompt(): void {
  installPrompt.value?.prompt().catch(console.warn);
  installPrompt.value = undefined;
}

/** Only Apple's browsers have `standalone`, and of those a Mac has no touch screen. */
function isIosBrowserTab(): boolean {
  return "standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;
}

export function InstallOffer(): JSX.Element | null {
  if (installPrompt.value) return <button onClick={showPrompt}>{translate("install-action")}</button>;
  return isIosBrowserTab() ? <p class="secondary">{translate("install-ios-hint")}</p> : null;
}
