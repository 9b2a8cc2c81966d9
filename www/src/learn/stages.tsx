/** The stages lesson: each intermediate image of a recipe on one input, with sliders that change them. */

import type { JSX } from "preact";
import payload from "virtual:payload";
import {
  type InferenceResult as Diagnosis,
  type DiagnosisRequest,
  getRecipeToml,
} from "../../generated/engine.js";
import { FilePicker, Select, Slider } from "../components/fields.tsx";
import {
  compiledModule,
  decoderPool,
  engineReady,
  inferencePool,
  selectExecutionTarget,
} from "../engine/engine.ts";
import type { ImageSource } from "../engine/engine.worker.ts";
import { translate } from "../i18n/translate.ts";
import { Disclosure } from "../components/disclosure.tsx";
import { AnswerCard } from "../result/answer-card.tsx";
import { IntermediateList } from "../result/details.tsx";
import { Evidence } from "../result/evidence.tsx";
import { ImageNotes, LesionMeasurements } from "../result/image-notes.tsx";
import { BitmapCanvas } from "../viewer/bitmap.tsx";
import { FindingMarks, HeatMap, ImageFrame, SvgOverlay, UserBox } from "../viewer/overlays.tsx";
import { createCase, type LesionGroup } from "../worklist/cases.ts";
import { selectedEntry } from "../worklist/entries.ts";
import { Entry } from "../worklist/entry.ts";
import { importIntoWorklist } from "../worklist/import-files.ts";
import { listPickedFiles } from "../worklist/input-files.ts";
import { getSampleLabel } from "../worklist/sample-labels.ts";
import { TaskView, useAsyncTask } from "./async-task.tsx";
import { LessonLayout, SeedField } from "./lesson-layout.tsx";
import {
  createEnumParser,
  createNumberParser,
  parseHashUrl,
  parseSeed,
  useUrlSettings,
} from "./url-state.ts";

const IMAGE_NAMES = [...payload.samples.map(({ name }) => name), "synthetic", "own"] as const;
/** The shipped models reject most synthetic images, so a build with no samples defaults to the classic recipe. */
const RECIPES = payload.samples.length
  ? (["shipped", "classic"] as const)
  : (["classic", "shipped"] as const);
const MAX_SIDE = 720;

/** All but `shades` and `steps` are in per cent. */
const SLIDERS = {
  gain: createNumberParser(100, { min: 30, max: 200, step: 5 }),
  detail: createNumberParser(100, { min: 4, max: 100, step: 2 }),
  speckle: createNumberParser(0, { min: 0, max: 60, step: 2 }),
  margin: createNumberParser(50, { min: 0, max: 150, step: 5 }),
  steps: createNumberParser(10, { min: 1, max: 80, step: 1 }),
  shades: createNumberParser(4, { min: 2, max: 8, step: 1 }),
  tension: createNumberParser(10, { min: 0, max: 100, step: 5 }),
};

interface LessonInput {
  source: ImageSource;
  frame: number;
  request: DiagnosisRequest;
}

function getImageLabel(name: (typeof IMAGE_NAMES)[number]): string {
  return name === "synthetic" || name === "own"
    ? translate(`learn-stages-image-${name}`)
    : getSampleLabel(name);
}

export function showsUserImage(): boolean {
  return parseHashUrl().searchParams.get("picture") === "own";
}

async function loadLessonInput(
  imageName: string,
  seed: number,
  userEntry: Entry | undefined,
): Promise<LessonInput> {
  if (userEntry)
    return { source: userEntry.source, frame: userEntry.frame.value, request: userEntry.request.value };
  const sample = payload.samples.find(({ name }) => name === imageName);
  const { png, lesion } = sample
    ? { png: await (await fetch(sample.url)).blob(), lesion: sample.box }
    : await decoderPool.run((engine) => engine.generatePhantom(seed));
  return { source: { file: new Blob([png]) }, frame: 0, request: { task: undefined, user_box: lesion } };
}

function LessonDiagnosis({
  diagnosis: { finding, templates, backend },
}: {
  diagnosis: Diagnosis;
}): JSX.Element {
  const entry = new Entry(1, translate("learn-stages-image"), { file: new Blob() }, undefined);
  entry.setResult({ finding, templates, saliencyMaps: [], backend });
  const localized = entry.result.value?.finding ?? finding;
  const lesion = createCase([entry]).lesions[0] as LesionGroup;
  return (
    <div class="finding">
      <AnswerCard lesion={lesion} status={finding.status} />
      <ImageNotes entry={entry} finding={localized} />
      <LesionMeasurements finding={localized} />
      <Disclosure title={translate("evidence-title")}>
        <Evidence lesion={lesion} />
      </Disclosure>
    </div>
  );
}

interface PipelineProps {
  loadInput: () => Promise<LessonInput>;
  /** Every value that `loadInput` depends on. */
  dependencies: unknown[];
  /** Values for the classic recipe, by key path. Undefined selects the shipped models. */
  recipeOverrides?: [string, number][];
}

/** Renders the input image first, and the slower intermediate images when they are ready. */
function Pipeline({ loadInput, dependencies, recipeOverrides }: PipelineProps): JSX.Element {
  const imageTask = useAsyncTask(async () => {
    const { source, frame, request } = await loadInput();
    return {
      ...request,
      ...(await decoderPool.run((engine) => engine.renderImage({ source, frame, maxSide: MAX_SIDE }))),
    };
  }, dependencies);
  const pipelineTask = useAsyncTask(async () => {
    const { source, frame, request } = await loadInput();
    if (recipeOverrides) {
      await compiledModule;
      const preview = {
        recipe: getRecipeToml("wavelet-network"),
        settings: recipeOverrides,
        lesion_box: request.user_box,
      };
      return {
        intermediates: await decoderPool.run((engine) => engine.renderIntermediates(source, frame, preview)),
      };
    }
    await engineReady;
    const intermediatesRequest = { ...request, with_intermediates: true, one_frame: true };
    const diagnosis = await inferencePool.run(
      (engine) => engine.diagnose(source, frame, intermediatesRequest, selectExecutionTarget()),
      { isUrgent: true },
    );
    return { diagnosis, intermediates: diagnosis.explanation.intermediates };
  }, [dependencies, recipeOverrides]);
  // A stale diagnosis is never shown beside a newer image.
  const diagnosis = pipelineTask.isBusy ? undefined : pipelineTask.value?.diagnosis;
  return (
    <>
      <div class="two-columns">
        <TaskView task={imageTask}>
          {({ bitmap, info: { size }, user_box: userBox }) => (
            <ImageFrame size={size}>
              <BitmapCanvas bitmap={bitmap} />
              {diagnosis?.explanation.saliency_maps.map((grid, index) => (
                <HeatMap key={index} grid={grid} size={size} opacity={0.4} />
              ))}
              <SvgOverlay size={size}>
                {diagnosis && <FindingMarks finding={diagnosis.finding} scale={MAX_SIDE / 2 / size[0]} />}
                {userBox && <UserBox box={userBox} />}
              </SvgOverlay>
            </ImageFrame>
          )}
        </TaskView>
        <div class="lesson-result" role="status">
          {recipeOverrides && <p>{translate("learn-stages-unfitted")}</p>}
          {!recipeOverrides && diagnosis && <LessonDiagnosis diagnosis={diagnosis} />}
          {!recipeOverrides && pipelineTask.isBusy && (
            <p class="call pending">{translate("entry-state-reading")}</p>
          )}
        </div>
      </div>
      <TaskView task={pipelineTask}>
        {({ intermediates }) => <IntermediateList intermediates={intermediates} />}
      </TaskView>
    </>
  );
}

export function StagesLesson(): JSX.Element {
  const settings = useUrlSettings({
    picture: createEnumParser(IMAGE_NAMES),
    recipe: createEnumParser(RECIPES),
    seed: parseSeed,
    ...SLIDERS,
  });
  const imageName = settings.picture.value;
  const recipe = settings.recipe.value;
  // A case file's pixels are masked, and are never diagnosed again.
  const userEntry =
    imageName === "own" && !selectedEntry.value?.savedResult ? selectedEntry.value : undefined;
  const degradation = {
    gain: settings.gain.value / 100,
    detail: settings.detail.value / 100,
    speckle: settings.speckle.value / 100,
    seed: settings.seed.value,
  };
  const loadInput = async (): Promise<LessonInput> => {
    const { source, ...rest } = await loadLessonInput(imageName, degradation.seed, userEntry);
    return { source: { ...source, degradation }, ...rest };
  };
  const recipeOverrides: [string, number][] = [
    ["looks.0.margin", settings.margin.value / 100],
    ["looks.0.filters.2.diffusion.steps", settings.steps.value],
    ["extractor.shades", settings.shades.value],
    ["extractor.tension", settings.tension.value / 100],
  ];
  const renderSlider = (name: keyof typeof SLIDERS): JSX.Element => {
    const { value } = settings[name];
    const valueText =
      name === "steps" || name === "shades" ? String(value) : translate("number-percent", { value });
    return (
      <Slider
        key={name}
        label={translate(`learn-stages-slider-${name}`)}
        value={settings[name]}
        {...SLIDERS[name].range}
        valueText={valueText}
      />
    );
  };
  const controls = (
    <>
      <Select
        label={translate("learn-stages-image")}
        value={imageName}
        options={IMAGE_NAMES.map((name) => [name, getImageLabel(name)])}
        onChange={(name) => (settings.picture.value = name)}
      />
      {imageName === "own" && (
        <FilePicker
          label={translate("welcome-pick-images")}
          onPick={(files) => void importIntoWorklist(listPickedFiles(files))}
        />
      )}
      <Select
        label={translate("lab-setup-recipe")}
        value={recipe}
        options={RECIPES.map((name) => [name, translate(`learn-stages-recipe-${name}`)])}
        onChange={(name) => (settings.recipe.value = name)}
      />
      {(["gain", "detail", "speckle"] as const).map(renderSlider)}
      {recipe === "classic" && (["margin", "steps", "shades", "tension"] as const).map(renderSlider)}
      <SeedField value={settings.seed} />
    </>
  );
  let attribution = `${translate("sample-training-note")} ${translate("sample-credit")}`;
  if (imageName === "own") attribution = translate("learn-stages-user-image-source");
  if (imageName === "synthetic") attribution = translate("learn-stages-synthetic-source");
  return (
    <LessonLayout lesson="stages" controls={controls} attribution={attribution}>
      {imageName === "own" && !userEntry ? (
        <p>{translate("learn-stages-no-user-image")}</p>
      ) : (
        <Pipeline
          key={userEntry ?? imageName}
          loadInput={loadInput}
          dependencies={[degradation, userEntry?.frame.value, userEntry?.request.value]}
          recipeOverrides={recipe === "classic" ? recipeOverrides : undefined}
        />
      )}
    </LessonLayout>
  );
}
