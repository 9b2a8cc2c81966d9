/** Imports the files that the user adds to the Lab: a dataset, an exported project or a model. */

import { signal } from "@preact/signals";
import { checkFileCount, getDefaultRecipe, getRecipeToml, type Source } from "../../../generated/engine.js";
import { listZipMembers } from "../../engine/engine.ts";
import type { ImageSource } from "../../engine/engine.worker.ts";
import { type Model, readModelFile, registerModel } from "../../engine/models.ts";
import { translate } from "../../i18n/translate.ts";
import type { InputFile } from "../../worklist/input-files.ts";
import { currentProject, runLabAction, setCurrentProject } from "../project/current-project.ts";
import { PROJECT_FORMAT_VERSION, type SavedProject } from "../project/format.ts";
import { PROJECT_INDEX_NAME, readProjectFile } from "../project/project-file.ts";
import { Project } from "../project/project.ts";
import { runWithWorkerPool } from "../worker-pool.ts";

/** The last imported model, until the user closes its card. */
export const importedModel = signal<Model | undefined>(undefined);

export function importIntoLab(pendingFiles: InputFile[] | Promise<InputFile[]>): Promise<void> {
  return runLabAction(async () => {
    const inputFiles = await pendingFiles;
    const [first] = inputFiles;
    if (!first) return translate("worklist-no-files");
    checkFileCount(inputFiles.length);
    const files = new Map<string, ImageSource>();
    for (const { path, open } of inputFiles) files.set(path, { file: await open() });
    const singleFile = inputFiles.length === 1 ? await first.open() : undefined;
    const modelFile = singleFile && (await readModelFile(singleFile));
    if (modelFile) {
      importedModel.value = registerModel(modelFile);
      return undefined;
    }
    const zipMembers = singleFile && (await listZipMembers(singleFile));
    if (zipMembers?.has(PROJECT_INDEX_NAME)) return openExportedProject(zipMembers);
    if (currentProject.value?.missingPaths.value.length)
      return restoreFiles(currentProject.value, zipMembers ?? files);
    const [topLevelName = "", nestedName] = first.path.split("/");
    let name = translate("lab-project-unnamed");
    if (nestedName) name = topLevelName;
    else if (singleFile) name = topLevelName.replace(/\.\w+$/, "");
    return addDataset(name, zipMembers ?? files);
  });
}

async function openExportedProject(members: Map<string, ImageSource>): Promise<string | undefined> {
  if (currentProject.value) return translate("lab-project-close-first");
  const parsed = await readProjectFile(members);
  if (typeof parsed === "string") return parsed;
  setCurrentProject(parsed);
  void parsed.summarizeImages();
  return undefined;
}

/** Adds to `target` those of its missing files that are in `inputFiles`. */
function restoreFiles(target: Project, inputFiles: Map<string, ImageSource>): string | undefined {
  const prefixes = target.sources.value.map(({ name }, index) => getPathPrefix(name, index)).reverse();
  const restored = new Map<string, ImageSource>();
  for (const path of target.missingPaths.value) {
    const prefix = prefixes.find((candidate) => path.startsWith(candidate)) ?? "";
    const file = inputFiles.get(path.slice(prefix.length));
    if (file) restored.set(path, file);
  }
  if (restored.size === 0) return translate("lab-missing-files-none-found");
  void target.restoreFiles(restored);
  return undefined;
}

/** Two datasets may use the same paths, so each but the first has a prefix. */
function getPathPrefix(sourceName: string, sourceIndex: number): string {
  return sourceIndex === 0 ? "" : `${sourceName} (${String(sourceIndex + 1)})/`;
}

async function addDataset(name: string, inputFiles: Map<string, ImageSource>): Promise<string | undefined> {
  const project = currentProject.value;
  if (project?.hasUnfinishedRun.value) return translate("lab-data-locked");
  const listedSource = await runWithWorkerPool({ workerCount: 1, files: inputFiles }, (runOnWorker) =>
    runOnWorker((engine) => engine.listDataset([...inputFiles.keys()])),
  );
  const isTable = listedSource.columns.length > 0;
  if (!isTable && inputFiles.size === 1) return translate("lab-data-manifest-without-images");
  if (project && project.isTable.value !== isTable) return translate("lab-data-mixed");

  // Only files that a sample refers to are retained.
  const prefix = getPathPrefix(name, project?.sources.value.length ?? 0);
  const files = new Map<string, ImageSource>();
  const retainFile = (path: string): string => {
    const file = inputFiles.get(path);
    if (file) files.set(prefix + path, file);
    return prefix + path;
  };
  const samples = listedSource.samples.map((sample) =>
    isTable
      ? sample
      : { ...sample, file: retainFile(sample.file), mask: sample.mask && retainFile(sample.mask) },
  );
  checkFileCount((project?.files.size ?? 0) + files.size);
  const source: Source = { ...listedSource, name, samples };
  if (project) void project.addSource(source, files);
  else void createProject(source, files);
  return undefined;
}

/** Opens a new project. `model` is the version of a model to validate. Without it, the project trains one. */
export async function createProject(
  source: Source,
  files: Map<string, ImageSource>,
  model?: string,
): Promise<void> {
  const choices = {
    seed: 0,
    tuner: undefined,
    budget: undefined,
    cancers: [],
    whole_image: false,
    left_out: [],
  };
  const getBuiltInRecipe = (name: string): { name: string; text: string } => ({
    name,
    text: getRecipeToml(name),
  });
  // Until the images are summarised, a placeholder for one image distinguishes them from a table.
  const placeholderSummaries = source.columns.length > 0 ? [] : [""];
  const settings = {
    recipe: getBuiltInRecipe(getDefaultRecipe(placeholderSummaries)),
    model,
    choices,
  };
  const saved: SavedProject = {
    version: PROJECT_FORMAT_VERSION,
    name: source.name,
    settings,
    unfinished: false,
    dataRevision: 0,
    sources: [],
    runs: [],
  };
  const newProject = new Project(saved, { files: new Map(), models: new Map() });
  setCurrentProject(newProject);
  await newProject.addSource(source, files);
  newProject.setDefaultRecipe(getBuiltInRecipe(getDefaultRecipe(newProject.summaries.value ?? [])));
}
