/** Decodes and diagnoses images, and runs the Lab's jobs, off the main thread. */

import { expose, transfer } from "comlink";
import init, {
  type Degradation,
  type InferenceResult,
  TrainingWorker,
  type CaseKeys,
  readBlob,
  decodeBlob,
  decodeBytes,
  type ImageInfo,
  type EngineError,
  type Finding,
  computeFoldMap,
  type InitOutput,
  type Language,
  setLanguage,
  type Masking,
  type NetworkId,
  computeOperatingPoint,
  generatePhantom,
  type DiagnosisRequest,
  scoreQuiz,
  compareOptimizers,
  readCaseKeys,
  InferenceSession,
  type Sample,
  type DecodedImage,
  type EncodedIntermediate,
  type Source as DatasetSource,
  type PreviewRequest,
  computeSplitMetrics,
  ZipArchive,
} from "../../generated/engine.js";
import { createDecoderOpener } from "../../npm/external-decoder.ts";
import type { Point } from "../geometry.ts";
import {
  decryptFile,
  type FileEncryption,
  openStoredFiles,
  type StoredFile,
} from "../storage/stored-file.ts";
import type { WeightFiles } from "./backbones.ts";
import { type Forward, splitIntoSingleImages } from "./batching.ts";

/** A handle on an image's bytes. Only the handle is retained, and the image is decoded on each use. */
export interface ImageSource {
  file: Blob;
  /** Set if `file` is a zip: a unique id for that zip, and the image's index in it. */
  member?: { zipId: number; index: number };
  /** Set if `file` is the ciphertext of a stored file. */
  encryption?: FileEncryption;
  /** Applied to the decoded pixels, in lessons. */
  degradation?: Degradation;
}

export interface RenderRequest {
  source: ImageSource | StoredFile;
  frame: number;
  /** The maximum width and height of the result, in pixels. */
  maxSide: number;
  masking?: Masking;
  /** Identifies `source`. The last clip with an id stays open, so that its next frame is quick to decode. */
  sourceId?: number;
}

/** `pool`: this worker and any idle ones. `local`: this worker only. */
export type ExecutionTarget = "gpu" | "pool" | "local";

/** User-facing text that the worker throws. */
export interface WorkerMessages {
  damagedFile: string;
}

/** The side of the shipped models' crops, in pixels. */
const CROP_SIZE = 224;

let wasm: InitOutput;
let messages: WorkerMessages;
let inferenceSession: InferenceSession;
let trainingWorker: TrainingWorker;
let forwardOnGpu: Forward;
let forwardOnPool: Forward;
let weights: WeightFiles = {};
const weightsStore = { getWeights: (name: string): Blob | undefined => weights[name] };
/** The last zip stays open, since parsing its directory for each member would take quadratic time. */
let openZip: { id: number; zip: ZipArchive } | undefined;

let openClip: { id: number; image: DecodedImage } | undefined;

function getZip(file: Blob, id: number): ZipArchive {
  if (openZip?.id !== id) {
    const zip = new ZipArchive(file);
    openZip?.zip.free();
    openZip = { id, zip };
  }
  return openZip.zip;
}

function readBytes({ file, member, encryption }: ImageSource): Uint8Array<ArrayBuffer> {
  if (encryption) {
    const plaintext = decryptFile(readBlob(file), encryption);
    // Only a plain object keeps its fields on the way to the page. An `Error` counts as a crash.
    // eslint-disable-next-line @typescript-eslint/only-throw-error
    if (!plaintext) throw { reason: "damaged-file", message: messages.damagedFile } satisfies EngineError;
    return plaintext;
  }
  const bytes = member ? getZip(file, member.zipId).readFile(member.index) : readBlob(file);
  return bytes as Uint8Array<ArrayBuffer>;
}

async function openSource(source: ImageSource | StoredFile): Promise<ImageSource> {
  return (await openStoredFiles([source]))[0] as ImageSource;
}

function setGpuCallback(gpu: Forward): void {
  // Rust needs a real function, and a Comlink proxy is not one.
  forwardOnGpu = (network, pixels, size) => gpu(network, pixels, size);
}

function decodeImage(source: ImageSource, frame: number): Promise<DecodedImage> {
  if (!source.member && !source.encryption) {
    // A file that was moved or changed throws here, with the browser's own cause.
    readBlob(source.file.slice(0, 1));
    return decodeBlob(source.file, frame, createDecoderOpener(source.file));
  }
  const bytes = readBytes(source);
  return decodeBytes(bytes, frame, createDecoderOpener(bytes));
}

/** Like `decodeImage`, from the open clip if it has this `id`. */
async function decodeClipFrame(source: ImageSource, frame: number, id: number): Promise<DecodedImage> {
  if (openClip?.id === id) return openClip.image.decodeOtherFrame(frame);
  openClip?.image.free();
  openClip = undefined;
  const image = await decodeImage(source, frame);
  if (image.getInfo().metadata.frames > 1) openClip = { id, image: image.clone() };
  return image;
}

async function withDecodedImage<T>(
  source: ImageSource,
  frame: number,
  task: (image: DecodedImage) => T | Promise<T>,
  sourceId?: number,
): Promise<T> {
  const { degradation } = source;
  const image = await (sourceId === undefined
    ? decodeImage(source, frame)
    : decodeClipFrame(source, frame, sourceId));
  try {
    if (degradation) image.applyDegradation(degradation);
    return await task(image);
  } finally {
    image.free();
  }
}

const api = {
  async initialize(module: WebAssembly.Module): Promise<void> {
    wasm = await init({ module_or_path: module });
  },

  setLanguage(language: Language, translatedMessages: WorkerMessages): void {
    messages = translatedMessages;
    setLanguage(language);
  },

  loadModels(weightFiles: WeightFiles, models: Uint8Array[], gpu: Forward, pool: Forward): void {
    weights = weightFiles;
    inferenceSession = new InferenceSession(weightsStore, models);
    setGpuCallback(gpu);
    forwardOnPool = splitIntoSingleImages(pool);
  },

  runGpuSelfTest: (): Promise<void> => inferenceSession.verifyGpu(forwardOnGpu),

  runGpuNetworkSelfTests: (): Promise<void> => inferenceSession.verifyGpuNetworks(forwardOnGpu),

  /** Returns whether the warmed-up GPU processes `workerCount` images in the time that the CPU takes for one. */
  async isGpuFastEnough(workerCount: number): Promise<boolean> {
    const createBlankImages = (count: number): Uint8Array => new Uint8Array(count * 3 * CROP_SIZE ** 2);
    await forwardOnGpu("dinov2", createBlankImages(workerCount), CROP_SIZE);
    const startTime = performance.now();
    await inferenceSession.forward("dinov2", createBlankImages(1), CROP_SIZE);
    const timeout = new Promise<false>((resolve) =>
      setTimeout(resolve, performance.now() - startTime, false),
    );
    return Promise.race([
      timeout,
      forwardOnGpu("dinov2", createBlankImages(workerCount), CROP_SIZE).then(() => true),
    ]);
  },

  async forward(
    weightFiles: WeightFiles,
    network: NetworkId,
    pixels: Uint8Array,
    size: number,
  ): Promise<Float32Array> {
    weights = weightFiles;
    const output = await inferenceSession.forward(network, pixels, size);
    return transfer(output, [output.buffer]);
  },

  diagnose(
    source: ImageSource,
    frame: number,
    request: DiagnosisRequest,
    target: ExecutionTarget,
    custom?: { model: Uint8Array; weights: WeightFiles },
    onOutlines?: (outlines: Point[][]) => void,
  ): Promise<InferenceResult> {
    weights = custom?.weights ?? weights;
    const gpu = target === "gpu" ? forwardOnGpu : undefined;
    const pool = target === "pool" ? forwardOnPool : undefined;
    const sendOutlines = onOutlines && ((outlines: Point[][]): void => onOutlines(outlines));
    return withDecodedImage(source, frame, (image) =>
      inferenceSession.diagnose(image, request, gpu, pool, custom?.model, sendOutlines),
    );
  },

  listZipPaths: (file: Blob, zip: number): string[] => getZip(file, zip).listPaths(),

  readCaseKeys: (sources: ImageSource[]): CaseKeys[] =>
    sources.map(({ file, member }) =>
      member ? getZip(file, member.zipId).readCaseKeys(member.index) : readCaseKeys(file),
    ),

  readFile: async (source: ImageSource | StoredFile): Promise<Uint8Array<ArrayBuffer>> =>
    readBytes(await openSource(source)),

  async renderImage(request: RenderRequest): Promise<{ bitmap: ImageBitmap; info: ImageInfo }> {
    const render = async (image: DecodedImage): Promise<{ bitmap: ImageBitmap; info: ImageInfo }> => {
      if (request.masking) image.applyMasking(request.masking);
      const { width, rgba } = image.toRgba(request.maxSide);
      const bitmap = await createImageBitmap(new ImageData(new Uint8ClampedArray(rgba.buffer), width));
      return transfer({ bitmap, info: image.getInfo() }, [bitmap]);
    };
    return withDecodedImage(await openSource(request.source), request.frame, render, request.sourceId);
  },

  /** `masking` is undefined only for pixels that stay on the device. */
  encodePng(source: ImageSource, frame: number, masking: Masking | undefined): Promise<Uint8Array> {
    return withDecodedImage(source, frame, (image) => {
      if (masking) image.applyMasking(masking);
      return image.toPng();
    });
  },

  async createTrainingWorker(
    handles: ReadonlyMap<string, ImageSource | StoredFile>,
    weightFiles: WeightFiles,
    gpu: Forward,
  ): Promise<void> {
    const sources = await openStoredFiles([...handles.values()]);
    const files = new Map([...handles.keys()].map((path, index) => [path, sources[index]]));
    const readFile = (path: string): Uint8Array | undefined => {
      const source = files.get(path);
      return source && readBytes(source);
    };
    weights = weightFiles;
    trainingWorker = new TrainingWorker({ readFile }, weightsStore);
    setGpuCallback(gpu);
  },

  listDataset: (paths: string[]): DatasetSource => trainingWorker.listDataset(paths),
  summarizeImage: (sample: Sample): Uint8Array => trainingWorker.summarizeImage(sample),
  diagnoseTable: (model: Uint8Array, path: string): [string, Finding][] =>
    trainingWorker.diagnoseTable(model, path),
  setExperiment: (experiment: Uint8Array): void => trainingWorker.setExperiment(experiment),
  extractFeatures: (exampleIndex: number, useGpu: boolean): Promise<Uint8Array[]> =>
    trainingWorker.computeCacheEntries(exampleIndex, useGpu ? forwardOnGpu : undefined),
  preloadFeatures: (entries: [string, Uint8Array][]): void =>
    entries.forEach(([key, features]) => trainingWorker.preloadFeatures(key, features)),
  buildTrainingContext: (): void => trainingWorker.extractFeatures(),
  runJob: (job: Uint8Array): Uint8Array => trainingWorker.executeJob(job),

  generatePhantom,
  compareOptimizers,
  computeOperatingPoint,
  computeSplitMetrics,
  computeFoldMap,
  scoreQuiz,
  renderIntermediates: (
    source: ImageSource,
    frame: number,
    preview: PreviewRequest,
  ): Promise<EncodedIntermediate[]> =>
    withDecodedImage(source, frame, (image) => image.computeIntermediates(preview, weightsStore)),

  getMemoryBytes: (): number => wasm.memory.buffer.byteLength,
};

export type EngineApi = typeof api;
expose(api);
