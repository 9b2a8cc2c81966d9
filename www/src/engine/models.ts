/** The models loaded in this tab: shipped ones, and custom ones that the user has trained or imported. */

import { computed, signal } from "@preact/signals";
import { type Finding, hasModelSignature, type ModelCard, ModelSet } from "../../generated/engine.js";
import type { WeightFiles } from "./backbones.ts";

export interface Model {
  file: Uint8Array;
  card: ModelCard;
  /** Generates the advice for this model's findings. */
  modelSet: ModelSet;
}

/** Far above the size of any recipe's model. */
const MAX_MODEL_BYTES = 200e6;

export const shippedModels = signal<readonly Model[]>([]);
export const customModels = signal<readonly Model[]>([]);
/** Deduplicated by version: a project may register its copy of a shipped model before the shipped ones have loaded. */
export const availableModels = computed(() => [
  ...shippedModels.value,
  ...customModels.value.filter(({ card }) =>
    shippedModels.value.every((other) => other.card.version !== card.version),
  ),
]);
/** The custom model that diagnoses new images instead of the shipped ones. `selectModel` sets it. */
export const selectedModel = signal<Model | undefined>(undefined);

/** The weights of the models' own networks, by name. Only the GPU's worker needs them apart from the model files. */
export const trainedWeights = computed<WeightFiles>(() => {
  const networks = availableModels.value.flatMap(({ modelSet }) => modelSet.listNetworks());
  return Object.fromEntries(networks.map(([name, bytes]) => [name, new Blob([bytes])]));
});

/** Throws the engine's message if `file` is damaged or in a newer format. */
export function parseModel(file: Uint8Array): Model {
  const modelSet = new ModelSet([file]);
  return { file, modelSet, card: modelSet.listCards()[0] as ModelCard };
}

/** Adds `file` to `customModels`, unless a model with its version is already loaded. */
export function registerModel(file: Uint8Array): Model {
  const model = parseModel(file);
  const existing = availableModels.value.find(({ card }) => card.version === model.card.version);
  if (existing) model.modelSet.free();
  else customModels.value = [...customModels.value, model];
  return existing ?? model;
}

/** Returns the bytes of `file` if its extension or its magic number marks it as a model. */
export async function readModelFile(file: File): Promise<Uint8Array | undefined> {
  const readPrefix = async (end: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(0, end).arrayBuffer());
  return /\.agatha$/i.test(file.name) || hasModelSignature(await readPrefix(16))
    ? readPrefix(MAX_MODEL_BYTES)
    : undefined;
}

/** Returns the model that produced `finding`, if it is loaded. */
export function findModel(finding: Finding | undefined): Model | undefined {
  return availableModels.value.find(({ card }) => card.version === finding?.model);
}

export function findModelCard(finding: Finding | undefined): ModelCard | undefined {
  return findModel(finding)?.card;
}

export function clearCustomModels(): void {
  customModels.value = [];
}
