/** Selects the backend. The GPU is used from when it passes verification until its first error. */

import { signal } from "@preact/signals";
import payload from "virtual:payload";
import type { Backend, NetworkId } from "../../generated/engine.js";
import { loadGzippedFile } from "../offline/chunked-download.ts";
import { loadedWeights } from "./backbones.ts";
import type { GpuApi } from "./gpu.worker.ts";
import GpuWorker from "./gpu.worker.ts?worker&inline";
import { trainedWeights } from "./models.ts";
import { WorkerClient } from "./worker-client.ts";

const requestedBackend = new URLSearchParams(location.search).get("backend");
export const isGpuForced = requestedBackend === "webgpu";
/** A forced adapter may be software, which is some forty times slower than the CPU path. */
const TIMEOUT_MS = isGpuForced ? 240_000 : 30_000;

export const backend = signal<Backend>("cpu");
let client: WorkerClient<GpuApi> | undefined;

async function shouldUseGpu(): Promise<boolean> {
  if (requestedBackend === "cpu" || !("gpu" in navigator)) return false;
  const adapter = await navigator.gpu.requestAdapter();
  return adapter !== null && (isGpuForced || !adapter.info.isFallbackAdapter);
}

export function stopGpu(): void {
  client?.terminate();
  backend.value = "cpu";
}

function fallBackToCpu(error: unknown): void {
  console.warn("WebGPU is not in use:", error);
  stopGpu();
}

export async function forwardOnGpu(
  network: NetworkId,
  pixels: Uint8Array,
  size: number,
): Promise<Float32Array> {
  try {
    if (!client) throw new Error("The GPU has not been started.");
    return await client.call(
      (gpu) => gpu.forward({ ...loadedWeights.value, ...trainedWeights.value }, network, pixels, size),
      TIMEOUT_MS,
    );
  } catch (error) {
    fallBackToCpu(error);
    throw error;
  }
}

/** `verify` must reject unless `forwardOnGpu` matches the CPU's output and is fast enough. */
export async function startGpu(verify: () => Promise<void>): Promise<void> {
  try {
    if (!(await shouldUseGpu())) return;
    const module = await loadGzippedFile(payload.gpu);
    client = new WorkerClient<GpuApi>(new GpuWorker({ name: "gpu" }));
    await client.call((gpu) => gpu.initialize(module), TIMEOUT_MS);
    await verify();
    backend.value = "webgpu";
  } catch (error) {
    fallBackToCpu(error);
  }
}
