/* global Blob */
/** The engine and the weights as they are shipped. */

import init, { TrainingWorker, decodeBlob, Lab, NetworkRuntime } from "../../www/generated/engine.js";
import { decode as decodeMessagePack } from "../../www/node_modules/@msgpack/msgpack/dist.esm/index.mjs";
import { createPixels, measureMs, fetchWeights } from "./workload.js";

await init({ module_or_path: "/www/generated/engine_bg.wasm" });

let forward;

export async function open(architecture, size) {
  const networks = await NetworkRuntime.open({ getWeights: fetchWeights });
  const image = createPixels(size);
  forward = () => networks.forward(architecture, image, size);
}

export const measureInference = (count) => measureMs(count, forward);

/**
 * Runs only the Lab's search for the final model, without those of the outer folds. Returns its time and its losses.
 */
export async function measureTuning(table, recipe) {
  const trainingWorker = new TrainingWorker({ readFile: () => table }, { getWeights: fetchWeights });
  const losses = [];
  const LAST_FIT = 5;
  const lab = new Lab(
    [trainingWorker.listDataset(["table.csv"])],
    [],
    { seed: 0, cancers: [], whole_image: false, left_out: [] },
    recipe,
  );
  trainingWorker.setExperiment(lab.serializeExperiment());
  lab.startRun();
  const askForJobs = () =>
    lab.ask().filter((job) => decodeMessagePack(job).Objective?.fit_index === LAST_FIT);
  const ms = await measureMs(1, () => {
    for (let jobs = askForJobs(); jobs.length; jobs = askForJobs()) {
      for (const jobResult of jobs.map((job) => trainingWorker.executeJob(job))) {
        lab.tell(jobResult);
        losses.push(decodeMessagePack(jobResult).Objective.loss);
      }
    }
  });
  return [ms, losses];
}

const files = [];

export function loadFile(fileIndex, base64) {
  files[fileIndex] = new Blob([Uint8Array.fromBase64(base64)]);
}

/** Returns the time to apply `filter` to a loaded file or, with no `filter`, the time to decode it. */
export async function measureFilter(fileIndex, filter) {
  let image;
  const decodeMs = await measureMs(1, async () => (image = await decodeBlob(files[fileIndex], 0)));
  const ms = filter ? await measureMs(1, () => image.applyFilter(filter)) : decodeMs;
  image.free();
  return ms;
}
