import type { JSX } from "preact";
import { translate } from "../i18n/translate.ts";
import { eraseEverything, type ErasureState } from "./erase.ts";
import { isWorkerKept } from "./registration.ts";

/** Replaces the page from the moment that "Erase everything" starts. */
export function ErasureStatus({ state }: { state: ErasureState }): JSX.Element {
  const title = translate(`erase-state-${state}-title`);
  const detail =
    state === "done" && isWorkerKept.value
      ? translate("install-erased-detail")
      : translate(`erase-state-${state}-detail`);
  const isInProgress = state === "erasing" || state === "delayed";
  const isDone = state === "done" || state === "done-but-registered";
  return (
    <main class="welcome">
      <div class="drop-zone" role="alert">
        <h1>{title}</h1>
        <p>{detail}</p>
        {isInProgress && <progress aria-label={title} />}
        {state === "failed" && (
          <button onClick={() => void eraseEverything()}>{translate("erase-retry")}</button>
        )}
        {isDone && <button onClick={() => location.reload()}>{translate("erase-reload")}</button>}
      </div>
    </main>
  );
}
