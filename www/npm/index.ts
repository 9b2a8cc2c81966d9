/** Agatha's engine as a library. It runs on the calling thread, on the CPU, and uses no network. */

/// <reference lib="dom" preserve="true" />
/// <reference lib="esnext.disposable" preserve="true" />

import { read } from "#read";
import init, {
  applyWarningSign,
  createErrorFinding,
  localizeFinding,
  setLanguage,
  ModelSet,
  InferenceSession,
  type DecodedImage,
  decodeBytes,
  parseAge,
} from "../generated/engine.js";
import type {
  Advice,
  Finding,
  Language,
  ModelCard,
  Quadrilateral,
  Rect,
  ScaleCalibration,
  Task,
  WarningSign,
} from "../generated/engine.js";
import { isEngineError } from "./engine-error.js";
import { createDecoderOpener } from "./external-decoder.js";

export type {
  Advice,
  Decision as Call,
  Descriptor,
  DescriptorTerm,
  Finding,
  Language,
  Lesion,
  LesionTrack,
  ModelCard as Card,
  Quadrilateral,
  Reason,
  Rect,
  Referral,
  ScaleCalibration,
  Status,
  SuggestedDescriptor,
  Task,
  WarningSign,
} from "../generated/engine.js";

/** Bundlers detect assets only by literal `new URL` expressions. */
const ENGINE_URL = new URL("../generated/engine_bg.wasm", import.meta.url);
const ENCODER_URL = new URL("../generated/dinov2-small.bin", import.meta.url);
const MODEL_URLS = [
  new URL("../models/ultrasound.agatha", import.meta.url),
  new URL("../models/mammography.agatha", import.meta.url),
  new URL("../models/idc.agatha", import.meta.url),
];

export interface Setup {
  /** Model files to use instead of the shipped ones. */
  models?: Uint8Array[];
  /** The weights of each other backbone that `models` need, by name, from `agatha weights`. */
  backbones?: Record<string, Uint8Array>;
}

export interface Request {
  /** If omitted, it is detected from the image. No task bypasses a refusal. */
  task?: Task;
  /** The lesion: x, y, width and height, in pixels from the top left. */
  box?: Rect;
  /** The part of the picture to read: four `[x, y]` corners, clockwise from the top left. If omitted, it is detected. */
  area?: Quadrilateral;
  /** Two points, such as depth marks, and the millimetres between them. */
  scale?: ScaleCalibration;
  /** The one frame of a clip to diagnose, from 1. If omitted, the whole clip is searched. */
  frame?: number;
  /** States that the image shows a breast, whatever body part its DICOM tags name. */
  breast?: boolean;
  /** The patient's age in years, from 1 to 120. It overrides the DICOM tags. */
  age?: number;
  /** The patient's warning signs. With any, no call is negative and the next step is a referral. */
  signs?: WarningSign[];
  /** The language of every sentence of the result. The default is English. */
  language?: Language;
  /** The cancer prevalence that the advice assumes, above 0 and below 1. */
  cancerShare?: number;
}

export interface Result extends Finding {
  /** The text to show with a call. */
  advice: Advice | undefined;
}

/** The contents of an image file. */
export type ImageFile = Blob | ArrayBuffer | ArrayBufferView;

const LANGUAGES: Language[] = ["en", "es", "fr", "pt", "sw", "ar"];

let initialization: Promise<unknown> | undefined;

/** Instantiates the engine once. After a failure, the next call tries again. */
async function startEngine(): Promise<void> {
  try {
    initialization ??= read(ENGINE_URL).then((module) => init({ module_or_path: module }));
    await initialization;
  } catch (error) {
    initialization = undefined;
    throw error;
  }
}

async function readBytes(file: ImageFile): Promise<Uint8Array> {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  if (file instanceof ArrayBuffer) return new Uint8Array(file);
  if (file instanceof Blob) return new Uint8Array(await file.arrayBuffer());
  throw new TypeError(`file must be a Blob, an ArrayBuffer or a view of one, got ${typeof file}`);
}

function checkRequest({ frame, cancerShare, signs, language }: Request): void {
  if (language !== undefined && !LANGUAGES.includes(language)) {
    throw new RangeError(`language must be one of ${LANGUAGES.join(", ")}, got ${language}`);
  }
  if (signs !== undefined && !Array.isArray(signs)) {
    throw new TypeError(`signs must be an array, got ${typeof signs}`);
  }
  if (frame !== undefined && !(Number.isInteger(frame) && frame >= 1 && frame < 2 ** 32)) {
    throw new RangeError(`frame must be an integer from 1, got ${String(frame)}`);
  }
  if (cancerShare !== undefined && !(cancerShare > 0 && cancerShare < 1)) {
    throw new RangeError(`cancerShare must be above 0 and below 1, such as 0.1, got ${String(cancerShare)}`);
  }
}

function readAge(age: number): number {
  try {
    return parseAge(String(age));
  } catch (error) {
    throw isEngineError(error) ? new RangeError(error.message) : error;
  }
}

/** `task` is synchronous, so concurrent calls keep their own languages. */
function runInLanguage<T>(language: Language, task: () => T): T {
  setLanguage(language);
  try {
    return task();
  } finally {
    setLanguage("en");
  }
}

export class Agatha {
  /** Each model's purpose, data, metrics and limits. */
  readonly cards: ModelCard[];
  readonly #inferenceSession: InferenceSession;
  readonly #modelSet: ModelSet;

  private constructor(models: Uint8Array[], weights: Record<string, Uint8Array>) {
    this.#modelSet = new ModelSet(models);
    this.#inferenceSession = new InferenceSession({ getWeights: (name) => weights[name] }, models);
    this.cards = this.#modelSet.listCards();
  }

  /** Rejects if a model file is damaged or too new. */
  static async open({ models, backbones }: Setup = {}): Promise<Agatha> {
    await startEngine();
    const [encoder, files] = await Promise.all([
      read(ENCODER_URL),
      models ?? Promise.all(MODEL_URLS.map((url) => read(url))),
    ]);
    try {
      return new Agatha(files, { ...backbones, "dinov2-small": encoder });
    } catch (error) {
      throw isEngineError(error) ? new Error(error.message) : error;
    }
  }

  /** Diagnoses an image or a clip. A bad file gives the status `error`, with a reason and a message. A bad argument rejects. */
  async diagnose(file: ImageFile, request: Request = {}): Promise<Result> {
    checkRequest(request);
    const {
      task,
      box,
      area,
      scale,
      frame,
      breast = false,
      signs = [],
      language = "en",
      cancerShare,
    } = request;
    const age = request.age === undefined ? undefined : readAge(request.age);
    const engineRequest = {
      task,
      user_box: box,
      scan_area: area,
      scale,
      one_frame: frame !== undefined,
      is_breast: breast,
    };
    const bytes = await readBytes(file);
    let image: DecodedImage | undefined;
    try {
      image = await decodeBytes(bytes, (frame ?? 1) - 1, createDecoderOpener(bytes));
      const inference = await this.#inferenceSession.diagnose(image, engineRequest);
      return runInLanguage(language, () => {
        const localized = localizeFinding(inference.finding, inference.templates);
        const withSigns = signs.length > 0 ? applyWarningSign(localized) : localized;
        const finding = this.#modelSet.applyAge(withSigns, age, inference.info.metadata.age);
        return { ...finding, advice: this.#modelSet.createAdvice(finding, cancerShare) };
      });
    } catch (error) {
      if (!isEngineError(error)) throw error;
      const localizeError = (): Finding =>
        localizeFinding(createErrorFinding(error), error.templates ?? "[]");
      return { ...runInLanguage(language, localizeError), advice: undefined };
    } finally {
      image?.free();
    }
  }
}
