/** Gives the Lab the lesions that have a biopsy result, for "Check on my data". */

import type { Sample, Task } from "../../generated/engine.js";
import { activeView } from "../app/active-view.ts";
import { engineReady } from "../engine/engine.ts";
import type { ImageSource } from "../engine/engine.worker.ts";
import { shippedModels } from "../engine/models.ts";
import { translate } from "../i18n/translate.ts";
import { createProject } from "../lab/data/import-files.ts";
import { currentProject } from "../lab/project/current-project.ts";
import type { LesionSummary, Summary } from "./format.ts";
import { createImageSource } from "./image-source.ts";
import { normalizeText } from "./search.ts";
import { runWithStore, summaries } from "./session.ts";
import type { RegisterStore } from "./store.ts";

/** An image with no task stays in the dataset, since leaving out what Agatha refused would flatter it. */
const DEFAULT_TASK: Task = "ultrasound";

function getLabel({ progress: { outcome } }: LesionSummary): string | undefined {
  return outcome?.kind === "benign" || outcome?.kind === "malignant" ? outcome.kind : undefined;
}

function listLabelledTasks(lesion: LesionSummary): Task[] {
  if (!getLabel(lesion)) return [];
  return lesion.tasks.length > 0 ? lesion.tasks : [DEFAULT_TASK];
}

/** Returns the number of lesions with a biopsy result, for each task that has any. */
export function countLabelledLesions(list: readonly Summary[]): Map<Task, number> {
  const counts = new Map<Task, number>();
  for (const task of list.flatMap(({ lesions }) => lesions.flatMap(listLabelledTasks)))
    counts.set(task, (counts.get(task) ?? 0) + 1);
  return counts;
}

/** Returns an anonymous patient id for each examination. Those that share a reference or a DICOM identity share one. */
function assignPatientIds(list: readonly Summary[]): Map<Summary, string> {
  const parents = new Map<string, string>();
  const findRoot = (key: string): string => {
    let root = key;
    while (parents.has(root)) root = parents.get(root) as string;
    return root;
  };
  for (const { id, reference, patient_key: patientKey } of list) {
    const normalized = normalizeText(reference);
    for (const key of [normalized && `reference ${normalized}`, patientKey && `dicom ${patientKey}`]) {
      if (key && findRoot(key) !== findRoot(id)) parents.set(findRoot(id), findRoot(key));
    }
  }
  const numbers = new Map<string, number>();
  const getPatientId = (root: string): string => {
    if (!numbers.has(root)) numbers.set(root, numbers.size + 1);
    return `patient-${String(numbers.get(root))}`;
  };
  return new Map(list.map((summary) => [summary, getPatientId(findRoot(summary.id))]));
}

async function readDataset(
  store: RegisterStore,
  task: Task,
): Promise<{ samples: Sample[]; files: Map<string, ImageSource> }> {
  const samples: Sample[] = [];
  const files = new Map<string, ImageSource>();
  for (const [summary, patient] of assignPatientIds(await store.readSummaries())) {
    if (!summary.lesions.some((lesion) => listLabelledTasks(lesion).includes(task))) continue;
    const { age, images } = await store.readCase(summary.id);
    for (const [index, { picture, finding, lesion: lesionIndex }] of images.entries()) {
      const lesion = summary.lesions[lesionIndex];
      const label = lesion && getLabel(lesion);
      if (!picture || !label || (finding.task ?? listLabelledTasks(lesion)[0]) !== task) continue;
      const file = `${patient}/${String(files.size + 1)}.png`;
      files.set(file, await createImageSource(await store.readImage(summary.id, index)));
      const userBox = finding.boxed ? finding.box : undefined;
      samples.push({ file, label, patient, age, lesion: userBox, mask: undefined, values: [] });
    }
  }
  return { samples, files };
}

/** Opens a Lab project that is set to check the shipped model of `task`. Returns an error message, if any. */
export async function openInLab(task: Task): Promise<string | undefined> {
  await engineReady;
  const { samples, files } = await runWithStore((store) => readDataset(store, task));
  if (!summaries.value) return translate("storage-locked");
  if (currentProject.value) return translate("register-lab-close-first");
  if (samples.length === 0) return translate("register-lab-no-images");
  const model = shippedModels.value.find(({ card }) => card.task === task);
  const source = { name: translate("register-title"), columns: [], samples, faults: [], notes: [] };
  void createProject(source, files, model?.card.version);
  activeView.value = "lab";
  return undefined;
}
