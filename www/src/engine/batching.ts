/** Splits a forward pass across several workers, or merges forward passes into batches for the GPU. */

import type { NetworkId } from "../../generated/engine.js";
import { sleep } from "../timeout.ts";
import { concatTypedArrays } from "../typed-arrays.ts";

/** Runs a network on concatenated RGB images of `size` x `size` pixels. Returns their outputs, concatenated. */
export type Forward = (network: NetworkId, pixels: Uint8Array, size: number) => Promise<Float32Array>;

interface ForwardRequest {
  network: NetworkId;
  pixels: Uint8Array;
  size: number;
  resolve: (output: Float32Array) => void;
}

/** Sixteen RGB images of 224 x 224 pixels. */
const MAX_BATCH_BYTES = 2.5e6;

function getImageByteCount(size: number): number {
  return 3 * size ** 2;
}

/** Returns a function that calls `forward` once per image, concurrently. */
export function splitIntoSingleImages(forward: Forward): Forward {
  return async (network, pixels, size) => {
    const imageByteCount = getImageByteCount(size);
    const outputs: Promise<Float32Array>[] = [];
    for (let offset = 0; offset < pixels.length; offset += imageByteCount) {
      outputs.push(forward(network, pixels.slice(offset, offset + imageByteCount), size));
    }
    return concatTypedArrays(await Promise.all(outputs), Float32Array);
  };
}

/** Returns `first` and the later requests with its network and size, up to `MAX_BATCH_BYTES`. */
function selectBatch(first: ForwardRequest, queue: ForwardRequest[]): ForwardRequest[] {
  const batch: ForwardRequest[] = [];
  let byteCount = 0;
  for (const request of queue) {
    if (request.network !== first.network || request.size !== first.size) continue;
    byteCount += request.pixels.length;
    if (request !== first && byteCount > MAX_BATCH_BYTES) break;
    batch.push(request);
  }
  return batch;
}

/** Returns a function that queues its calls and runs them one batch at a time. After a failure, every call rejects. */
export function mergeIntoBatches(forward: Forward): Forward {
  let queue: ForwardRequest[] = [];
  let lastBatch = Promise.resolve();

  const runNextBatch = async (): Promise<void> => {
    // The other crops of an image arrive one message after the first.
    if (queue.length > 0) await sleep(0);
    const [first] = queue;
    if (!first) return;
    const batch = selectBatch(first, queue);
    queue = queue.filter((request) => !batch.includes(request));

    const inputs = batch.map((request) => request.pixels);
    const pixels = concatTypedArrays(inputs, Uint8Array);
    const output = await forward(first.network, pixels, first.size);
    const imageByteCount = getImageByteCount(first.size);
    const outputLengthPerImage = output.length / (pixels.length / imageByteCount);
    let offset = 0;
    for (const request of batch) {
      const length = outputLengthPerImage * (request.pixels.length / imageByteCount);
      request.resolve(output.slice(offset, offset + length));
      offset += length;
    }
  };

  return (network, pixels, size) =>
    new Promise((resolve, reject) => {
      queue.push({ network, pixels, size, resolve });
      lastBatch = lastBatch.then(runNextBatch);
      lastBatch.catch(reject);
    });
}
