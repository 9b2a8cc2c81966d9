/** The start-up banner, and the status bar with the disclaimer, the backend and the offline state. */

import type { JSX } from "preact";
import { downloadProgress, startupError, startupState } from "../engine/engine.ts";
import { backend } from "../engine/gpu.ts";
import { DEFAULT_LANGUAGE } from "../i18n/catalogue.ts";
import { formatDecimal } from "../i18n/format.ts";
import { pageLanguage, translate } from "../i18n/translate.ts";
import { downloadProblem } from "../offline/chunked-download.ts";
import { DownloadProblem } from "../offline/download-problem.tsx";
import { eraseEverything } from "../offline/erase.ts";
import { offlineState } from "../offline/registration.ts";

export function StartupBanner(): JSX.Element | null {
  if (startupState.value === "failed") {
    return (
      <p class="banner" role="alert">
        {startupError.value ?? translate("engine-failed")}
      </p>
    );
  }
  if (startupState.value !== "downloading") {
    // A lesson's scores are read after the start, and have no progress bar of their own.
    return downloadProblem.value === "damaged" ? (
      <p class="banner">
        <DownloadProblem />
      </p>
    ) : null;
  }
  const { done, total } = downloadProgress.value;
  const megabytes = { done: formatDecimal(done / 1e6, 1), total: formatDecimal(total / 1e6, 1) };
  return (
    <div class="banner">
      <progress aria-label={translate("engine-download")} max={total} value={done} />
      <span>{translate("engine-downloading", megabytes)}</span>
      <DownloadProblem />
    </div>
  );
}

export function StatusBar(): JSX.Element {
  return (
    <footer class="status">
      <p>{translate("app-disclaimer")}</p>
      {pageLanguage.value !== DEFAULT_LANGUAGE && <p>{translate("app-translation-notice")}</p>}
      <p role="status" data-startup={startupState.value} data-offline={offlineState.value}>
        {startupState.value === "starting" && <span>{translate("engine-starting")}</span>}
        {startupState.value === "ready" && <span>{translate(`engine-backend-${backend.value}`)}</span>}
        <span>{translate(`offline-${offlineState.value}`)}</span>
      </p>
      <button onClick={() => void eraseEverything()}>{translate("erase-action")}</button>
    </footer>
  );
}
