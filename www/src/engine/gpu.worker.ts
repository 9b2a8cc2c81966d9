/** Runs the networks on WebGPU, in a separate worker so that a GPU crash loses no image. */

import { expose, transfer } from "comlink";
import init, { type NetworkId, NetworkRuntime } from "../../generated/gpu.js";
import type { WeightFiles } from "./backbones.ts";
import { mergeIntoBatches } from "./batching.ts";

const ERROR_KINDS = ["validation", "out-of-memory", "internal"] as const;

let device: GPUDevice;
let networks: NetworkRuntime;
let weights: WeightFiles;

// burn only logs a failed shader and continues with stale buffers, so its device is monitored here.
const requestDevice = Reflect.get(GPUAdapter.prototype, "requestDevice");
GPUAdapter.prototype.requestDevice = async function (descriptor) {
  device = await requestDevice.call(this, descriptor);
  device.addEventListener("uncapturederror", ({ error }) => {
    reportError(new Error(error.message));
  });
  void device.lost.then(({ message }) => {
    reportError(new Error(message));
  });
  return device;
};

/** An uncaptured error may be reported after the output that it corrupted. An error scope reports it before. */
async function forwardWithErrorScopes(
  network: NetworkId,
  pixels: Uint8Array,
  size: number,
): Promise<Float32Array> {
  for (const kind of ERROR_KINDS) device.pushErrorScope(kind);
  const tokens = await networks.forward(network, pixels, size);
  const errors = await Promise.all(ERROR_KINDS.map(() => device.popErrorScope()));
  const error = errors.find(Boolean);
  if (error) throw new Error(error.message);
  if (!tokens.every(Number.isFinite)) throw new Error(`The GPU output of ${network} has non-finite values.`);
  return tokens;
}

/** Batches run sequentially, because error scopes form one stack per device. */
const forwardInBatches = mergeIntoBatches(forwardWithErrorScopes);

const api = {
  async initialize(module: Blob): Promise<void> {
    await init({ module_or_path: module.arrayBuffer() });
    networks = await NetworkRuntime.open({ getWeights: (name) => weights[name] });
  },

  async forward(
    weightFiles: WeightFiles,
    network: NetworkId,
    pixels: Uint8Array,
    size: number,
  ): Promise<Float32Array> {
    weights = weightFiles;
    const tokens = await forwardInBatches(network, pixels, size);
    return transfer(tokens, [tokens.buffer]);
  },
};

export type GpuApi = typeof api;
expose(api);
