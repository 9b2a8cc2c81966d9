/** Starts the engine: on the main thread for messages and decision rules, and in workers for all pixel work. */

import { computed, effect, signal } from "@preact/signals";
import { proxy } from "comlink";
import { decompress } from "fzstd";
import payload from "virtual:payload";
import init, { isZip, setLanguage } from "../../generated/engine.js";
import { isEngineError } from "../../npm/engine-error.ts";
import { pageLanguage } from "../i18n/translate.ts";
import {
  gunzip,
  loadAndCacheDecompressed,
  loadedChunks,
  loadGzippedFile,
  sumBytes,
} from "../offline/chunked-download.ts";
import { registerServiceWorker } from "../offline/registration.ts";
import { unshuffleWeights } from "../offline/weight-layout.ts";
import { loadedWeights } from "./backbones.ts";
import type { Forward } from "./batching.ts";
import type { ExecutionTarget, ImageSource } from "./engine.worker.ts";
import { backend, forwardOnGpu, isGpuForced, startGpu } from "./gpu.ts";
import { parseModel, shippedModels } from "./models.ts";
import { type Engine, WorkerPool } from "./pool.ts";

const MAX_INFERENCE_WORKERS = 3;
/** The device memory reserved for each inference worker. Only Chromium reports `deviceMemory`. */
const GB_PER_INFERENCE_WORKER = 2;
const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & { deviceMemory?: number };
export const INFERENCE_WORKER_COUNT = Math.max(
  1,
  Math.min(MAX_INFERENCE_WORKERS, hardwareConcurrency, Math.floor(deviceMemory / GB_PER_INFERENCE_WORKER)),
);

const requiredChunks = [payload.engine, ...payload.models, payload.encoder].flat();

/** In bytes, of the files that the first diagnosis needs. */
export const downloadProgress = computed(() => ({
  done: sumBytes(requiredChunks.filter((chunk) => loadedChunks.value.includes(chunk))),
  total: sumBytes(requiredChunks),
}));
/** Whether the main thread can call the engine. */
export const isEngineCompiled = signal(false);
export const startupState = signal<"downloading" | "starting" | "ready" | "failed">("downloading");
/** The engine's message if it did not start, for example after a failed self-test. */
export const startupError = signal<string | undefined>(undefined);

async function decompressZstd(compressed: Blob): Promise<Blob> {
  return new Blob([decompress(new Uint8Array(await compressed.arrayBuffer())) as Uint8Array<ArrayBuffer>]);
}

async function decompressWeights(compressed: Blob): Promise<Blob> {
  return new Blob([unshuffleWeights(new Uint8Array(await gunzip(compressed)))]);
}

async function compileEngine(): Promise<WebAssembly.Module> {
  const file = await loadAndCacheDecompressed(
    payload.engine,
    payload.decompressedIntegrity.engine,
    decompressZstd,
  );
  const headers = { "Content-Type": "application/wasm" };
  const module = await WebAssembly.compileStreaming(new Response(file, { headers }));
  await init({ module_or_path: module });
  effect(() => setLanguage(pageLanguage.value));
  isEngineCompiled.value = true;
  return module;
}

/** The engine downloads first, so that images can be viewed while the encoder is downloading. */
export const compiledModule = compileEngine();

async function loadModelFiles(): Promise<Uint8Array[]> {
  await compiledModule;
  const modelFiles: Uint8Array[] = [];
  for (const chunks of payload.models) {
    const file = await loadGzippedFile(chunks);
    modelFiles.push(new Uint8Array(await file.arrayBuffer()));
  }
  shippedModels.value = modelFiles.map(parseModel);
  return modelFiles;
}

async function loadShippedModels(): Promise<Uint8Array[]> {
  const pendingModels = loadModelFiles();
  const [modelFiles, encoder] = await Promise.all([
    pendingModels,
    loadAndCacheDecompressed(
      payload.encoder,
      payload.decompressedIntegrity.encoder,
      decompressWeights,
      pendingModels,
    ),
  ]);
  loadedWeights.value = { ...loadedWeights.value, "dinov2-small": encoder };
  return modelFiles;
}

/** Resolves once the shared encoder's weights are loaded too. */
export const shippedModelFiles = loadShippedModels();

/** The first call on every new worker. */
export async function initializeEngine(engine: Engine): Promise<void> {
  await engine.initialize(await compiledModule);
}

/** Decodes images for the viewer and for exports, so that they never queue behind inference. */
export const decoderPool = new WorkerPool("decoder", 1, initializeEngine);

let nextZipId = 0;

/** Returns the members of the zip `file` by path, in order, or undefined if it is not a zip. */
export async function listZipMembers(file: Blob): Promise<Map<string, ImageSource> | undefined> {
  if (!isZip(new Uint8Array(await file.slice(0, 4).arrayBuffer()))) return undefined;
  const zipId = nextZipId++;
  const paths = await decoderPool.run((engine) => engine.listZipPaths(file, zipId));
  return new Map(paths.map((path, index) => [path, { file, member: { zipId, index } }]));
}

async function initializeInferenceWorker(engine: Engine): Promise<void> {
  const modelFiles = await shippedModelFiles;
  await initializeEngine(engine);
  const runSubtask = inferencePool.createSubtaskRunner(engine);
  const forwardOnPool: Forward = (network, pixels, size) =>
    runSubtask((worker) => worker.forward(loadedWeights.value, network, pixels, size));
  await engine.loadModels(loadedWeights.value, modelFiles, proxy(forwardOnGpu), proxy(forwardOnPool));
}

export const inferencePool: WorkerPool = new WorkerPool(
  "inference",
  INFERENCE_WORKER_COUNT,
  initializeInferenceWorker,
);

/** Runs on a separate worker, because the first call to a GPU can take many seconds. */
async function verifyGpu(): Promise<void> {
  const pool = new WorkerPool("gpu-self-test", 1, initializeInferenceWorker);
  try {
    await pool.run((engine) => engine.runGpuSelfTest());
    if (isGpuForced) return;
    const isFastEnough = await pool.run((engine) => engine.isGpuFastEnough(INFERENCE_WORKER_COUNT));
    if (!isFastEnough) throw new Error("The GPU is slower than the CPU.");
    // Otherwise the first outline would wait for the network's shaders to compile.
    await pool.run((engine) => engine.runGpuNetworkSelfTests());
  } finally {
    pool.terminate();
  }
}

/** Returns where the next image's networks should run. */
export function selectExecutionTarget(): ExecutionTarget {
  if (backend.value === "webgpu") return "gpu";
  return inferencePool.hasIdleWorker ? "pool" : "local";
}

async function startEngine(): Promise<void> {
  await shippedModelFiles;
  startupState.value = "starting";
  void registerServiceWorker();
  await inferencePool.run(() => Promise.resolve());
  const gpuStartup = startGpu(verifyGpu);
  if (isGpuForced) await gpuStartup;
  startupState.value = "ready";
}

/** Resolves once images can be diagnosed. The CPU is used while the GPU starts, unless `?backend=webgpu` is set. */
export const engineReady = startEngine();

engineReady.catch((error: unknown) => {
  console.error(error);
  if (isEngineError(error)) startupError.value = error.message;
  startupState.value = "failed";
});

/** Cancels running inference. During start-up no worker holds an image, so none is terminated. */
export function terminateInferenceWorkers(): void {
  if (startupState.value === "ready") inferencePool.terminate();
}
