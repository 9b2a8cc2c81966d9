/** The entry point. Renders the app, and imports files that are dropped or pasted anywhere on the page. */

import { effect } from "@preact/signals";
import { render } from "preact";
import "./base.css";
import "../settings/appearance.ts";
import "../storage/idle-lock.ts";
import { startupState } from "../engine/engine.ts";
import { importIntoLab } from "../lab/data/import-files.ts";
import { currentProject } from "../lab/project/current-project.ts";
import { showsUserImage } from "../learn/stages.tsx";
import { downloadProblem, isServedFromCache } from "../offline/chunked-download.ts";
import { erasureState } from "../offline/erase.ts";
import { hasChangedExamination } from "../register/links.ts";
import { pendingWriteCount } from "../register/session.ts";
import { importSharedFiles } from "../offline/shared-files.ts";
import { entries, hasUnsavedEntries } from "../worklist/entries.ts";
import { importIntoWorklist } from "../worklist/import-files.ts";
import { type InputFile, listDroppedFiles, listPickedFiles } from "../worklist/input-files.ts";
import { activeView } from "./active-view.ts";
import { App } from "./app.tsx";

/** New images would change which case an open dialog is about. */
const canAcceptFiles = (): boolean => !erasureState.value && !document.querySelector("dialog[open]");

const importFiles = (inputFiles: InputFile[] | Promise<InputFile[]>): void => {
  // An image must not be added to the worklist while the worklist is hidden.
  if (activeView.value === "register" || (activeView.value === "learn" && !showsUserImage()))
    activeView.value = "room";
  if (activeView.value === "lab") void importIntoLab(inputFiles);
  else void importIntoWorklist(inputFiles);
};

window.addEventListener("dragover", (event) => event.preventDefault());

window.addEventListener("drop", (event) => {
  event.preventDefault();
  if (event.dataTransfer?.types.includes("Files") && canAcceptFiles())
    importFiles(listDroppedFiles(event.dataTransfer));
});

window.addEventListener("paste", ({ clipboardData }) => {
  if (clipboardData?.files.length && canAcceptFiles()) importFiles(listPickedFiles(clipboardData.files));
});

function confirmUnload(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before 119 ignores `preventDefault`, and prompts only for a non-empty `returnValue`.
  event.returnValue = true;
}

effect(() => {
  const isRegisterUnsaved = pendingWriteCount.value > 0 || hasChangedExamination();
  window.onbeforeunload =
    hasUnsavedEntries.value || isRegisterUnsaved || currentProject.value?.isUnsaved ? confirmUnload : null;
});

// A site update during the first download removes files that this page needs. A reload fetches the new version.
effect(() => {
  if (downloadProblem.value !== "updated" || startupState.value !== "downloading" || isServedFromCache())
    return;
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  // At most once, since a proxy may go on serving the old page.
  if (navigation?.type !== "reload" && entries.value.length === 0 && !currentProject.value) location.reload();
});

render(<App />, document.body);
void importSharedFiles();
