/** One image on the worklist. It holds a file handle and small results, but never pixels. */

import { batch, computed, effect, signal } from "@preact/signals";
import { proxy } from "comlink";
import {
  type Advice,
  applyWarningSign,
  localizeFinding,
  type MammogramView,
  type Opinion,
  type InferenceResult,
  type Backend,
  type CaseKeys,
  type ImageInfo,
  createErrorFinding,
  type EngineError,
  type Finding,
  type SaliencyMap,
  type DiagnosisRequest,
  type EncodedIntermediate,
  type Side,
  getTriagePriority,
} from "../../generated/engine.js";
import { isValidDate } from "../dates.ts";
import { loadBackbone, loadedWeights } from "../engine/backbones.ts";
import { engineReady, inferencePool, selectExecutionTarget } from "../engine/engine.ts";
import type { ImageSource } from "../engine/engine.worker.ts";
import { runInLanguage } from "../engine/localization.ts";
import { findModel, type Model } from "../engine/models.ts";
import { describeError } from "../engine/worker-client.ts";
import { Examination, type LesionRecord } from "../examination/examination.ts";
import type { Point } from "../geometry.ts";
import { pageLanguage } from "../i18n/translate.ts";
import { getStudyExamination, type SourceDirectory } from "./grouping.ts";

/** The engine's result for the image alone. */
export interface ImageResult {
  finding: Finding;
  /** For `localizeFinding`. A saved result has none, and keeps the language in which it was saved. */
  templates?: string | undefined;
  saliencyMaps: SaliencyMap[];
  backend: Backend;
}

export interface EntryResult extends ImageResult {
  triagePriority: number;
}

/** A case file keeps only some of an image's metadata. */
export type PartialImageInfo = Omit<ImageInfo, "metadata"> & { metadata: Partial<ImageInfo["metadata"]> };

/** The result in a case file. Its pixels are masked, so they are displayed but never diagnosed again. */
export interface SavedResult {
  advice: Advice | undefined;
  /** The diagnosed frame, from 0, and the original file's frame count. */
  frame: number;
  frames: number;
}

interface InferenceListener {
  onStart: () => void;
  onOutlines: (outlines: Point[][]) => void;
}

let nextEntryId = 0;

export class Entry {
  /** Unlike `number`, it is never used again. */
  readonly id = nextEntryId++;
  readonly number: number;
  readonly name: string;
  readonly source: ImageSource;
  readonly directory: SourceDirectory | undefined;
  readonly examination = signal(new Examination());
  readonly lesion = signal(this.examination.peek().getOrCreateLesion(undefined));
  /** From its DICOM tags: a hash of the patient's identity, the side, and whether it names a study. */
  patientKey: string | undefined;
  taggedSide: Side | undefined;
  hasStudy = false;
  savedResult: SavedResult | undefined;
  /** The custom model that was selected when the image was added. */
  model: Model | undefined;

  readonly state = signal<"waiting" | "reading" | "cancelled" | "done">("waiting");
  readonly request = signal<DiagnosisRequest>({
    task: undefined,
    user_box: undefined,
    scan_area: undefined,
    scale: undefined,
    one_frame: false,
  });
  /** The frame that the result describes, counted from 0. */
  readonly frame = signal(0);
  readonly info = signal<PartialImageInfo | undefined>(undefined);
  readonly imageResult = signal<ImageResult | undefined>(undefined);
  /** The result to show, in the page's language. */
  readonly result = computed(
    () => this.imageResult.value && runInLanguage(pageLanguage.value, () => this.computeResult()),
  );
  /** Drawn while the image is being read. It may yet be refused. */
  readonly provisionalOutlines = signal<Point[][]>([]);

  readonly view = signal<MammogramView | undefined>(undefined);
  /** Whether the clinician states that the outline of the present result is right. It does not change the call. */
  readonly isOutlineConfirmed = signal(false);
  readonly opinion = signal<Opinion>("none");
  readonly note = signal("");
  /** The value of `serializeEdits` when the image was listed or last saved. */
  readonly savedEdits = signal(this.serializeEdits());

  #abortController = new AbortController();

  constructor(number: number, name: string, source: ImageSource, directory: SourceDirectory | undefined) {
    this.number = number;
    this.name = name;
    this.source = source;
    this.directory = directory;
  }

  get isPending(): boolean {
    return this.state.value === "waiting" || this.state.value === "reading";
  }

  get isUnsaved(): boolean {
    return this.serializeEdits() !== this.savedEdits.value;
  }

  get side(): Side | undefined {
    return this.lesion.value.side.value;
  }

  /** Returns the clinician's findings, which closing the page would lose. */
  serializeEdits(): string {
    const { signs } = this.examination.value.details.value;
    return JSON.stringify([this.opinion.value, this.note.value, signs, this.lesion.value.details.value]);
  }

  setGroup(examination: Examination, lesion: LesionRecord): void {
    batch(() => {
      this.examination.value = examination;
      this.lesion.value = lesion;
    });
  }

  /**
   * Assigns it to the examination and the lesion of `companion`, or else to those of its DICOM tags. A tagged side
   * always holds. Call it before listing the image, whether or not that can be decoded.
   */
  assignCase(keys: CaseKeys, companion?: Entry): void {
    const { directory } = this;
    const created = this.examination.value;
    if (keys.date && isValidDate(keys.date)) {
      created.taggedDate = keys.date;
      created.updateDetails({ date: keys.date });
    }
    const assigned = companion?.examination.value ?? getStudyExamination(keys, created);
    if (!assigned) directory?.addImage(keys.patient);
    const shared =
      directory?.isOnePatient.value && directory.canBeCase.value ? directory.examination : undefined;
    const examination = assigned ?? shared ?? created;
    const isCompanionSide = companion && (keys.side ?? companion.side) === companion.side;
    this.setGroup(
      examination,
      isCompanionSide ? companion.lesion.value : examination.getOrCreateLesion(keys.side),
    );
    this.hasStudy = Boolean(keys.study);
    this.patientKey = keys.patient;
    this.taggedSide = keys.side;
    this.view.value = keys.view;
    this.savedEdits.value = this.serializeEdits();
  }

  /** The result's frame in the original file, from 0, and that file's frame count. */
  get diagnosedFrame(): { frame: number; frames: number } {
    const { frame, frames } = this.savedResult ?? { frame: this.frame.value, ...this.info.value?.metadata };
    return { frame, frames: frames ?? 1 };
  }

  /** The identifying DICOM tags on one line. */
  get identityText(): string {
    return this.info.value?.identity.map(({ name, value }) => `${name}: ${value}`).join(" · ") ?? "";
  }

  /**
   * Diagnoses the image with `change` applied to `request`. The old result is cleared at once, so it is never shown
   * with a new request.
   */
  async diagnose(change: Partial<DiagnosisRequest> = {}, isUrgent = true): Promise<void> {
    this.#abortController.abort();
    this.#abortController = new AbortController();
    const { signal } = this.#abortController;
    batch(() => {
      // A box locates the lesion on one frame only.
      this.request.value = { ...this.request.value, ...change, ...(change.user_box && { one_frame: true }) };
      this.state.value = "waiting";
      this.provisionalOutlines.value = [];
      this.imageResult.value = undefined;
      this.isOutlineConfirmed.value = false;
    });
    try {
      const diagnosis = await this.#runInference(this.request.value, isUrgent, signal, {
        onStart: () => (this.state.value = "reading"),
        onOutlines: (outlines) => {
          if (!signal.aborted && this.isPending) this.provisionalOutlines.value = outlines;
        },
      });
      if (signal.aborted) return;
      batch(() => {
        this.setInfo(diagnosis.info);
        this.frame.value = (diagnosis.finding.frame ?? 1) - 1;
        const { finding, templates, explanation, backend } = diagnosis;
        this.setResult({ finding, templates, saliencyMaps: explanation.saliency_maps, backend });
      });
    } catch (error) {
      if (!signal.aborted) this.setError(describeError(error));
    }
  }

  /** Resolves once the entry has a result. A cancelled diagnosis is restarted. */
  async waitForResult(): Promise<void> {
    if (this.state.value === "cancelled") void this.diagnose();
    let dispose = (): void => undefined;
    await new Promise<void>((resolve) => {
      dispose = effect(() => (this.isPending ? undefined : resolve()));
    });
    dispose();
  }

  /** Recomputes the intermediate images, which are too large to retain. */
  async computeIntermediates(signal: AbortSignal): Promise<EncodedIntermediate[]> {
    const request = { ...this.request.value, with_intermediates: true, one_frame: true };
    return (await this.#runInference(request, true, signal)).explanation.intermediates;
  }

  setInfo(info: PartialImageInfo): void {
    if (this.info.value) return;
    this.info.value = info;
    // The side of an enhanced DICOM file is in its frames' tags, which are read only now.
    const side = info.metadata.case_keys?.side;
    if (!side || this.taggedSide) return;
    this.taggedSide = side;
    if (this.side ?? this.isUnsaved) return;
    this.lesion.value = this.examination.value.getOrCreateLesion(side);
    this.savedEdits.value = this.serializeEdits();
  }

  setResult(result: ImageResult): void {
    this.imageResult.value = result;
    this.state.value = "done";
  }

  setError(error: EngineError): void {
    this.setResult({
      finding: createErrorFinding(error),
      templates: error.templates,
      saliencyMaps: [],
      backend: "cpu",
    });
  }

  cancel(): void {
    this.#abortController.abort();
    if (this.isPending) this.state.value = "cancelled";
  }

  /** Returns the result in the active language, for the patient's signs and age. It needs no further inference. */
  computeResult(): EntryResult | undefined {
    const result = this.imageResult.value;
    if (!result) return undefined;
    const examination = this.examination.value;
    const [statedAge, taggedAge] = [examination.age.value, this.info.value?.metadata.age];
    let finding = result.templates ? localizeFinding(result.finding, result.templates) : result.finding;
    if (examination.hasWarningSign.value) finding = applyWarningSign(finding);
    if (!this.savedResult && (statedAge ?? taggedAge) !== undefined) {
      finding = findModel(finding)?.modelSet.applyAge(finding, statedAge, taggedAge) ?? finding;
    }
    return { ...result, finding, triagePriority: getTriagePriority(finding) };
  }

  async #runInference(
    request: DiagnosisRequest,
    isUrgent: boolean,
    signal: AbortSignal,
    listener?: InferenceListener,
  ): Promise<InferenceResult> {
    const frame = this.frame.value;
    const model = this.model;
    await engineReady;
    await loadBackbone(model?.card.backbone);
    const custom = model && { model: model.file, weights: loadedWeights.value };
    return inferencePool.run(
      (engine) => {
        if (!signal.aborted) listener?.onStart();
        const onOutlines = listener && proxy(listener.onOutlines);
        return engine.diagnose(this.source, frame, request, selectExecutionTarget(), custom, onOutlines);
      },
      { isUrgent, signal },
    );
  }
}
