/** The optimisers lesson: compares two tuners on a benchmark function whose optimum can be moved. */

import { batch, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import {
  type Landscape,
  listTuners,
  type OptimizerComparison,
  type OptimizerRun,
  type Tuner,
} from "../../generated/engine.js";
import { Select, Slider } from "../components/fields.tsx";
import { createDragHandlers, getPlotLabels, type Pair, Plot } from "../components/plot.tsx";
import { ScrollRegion, TableHead } from "../components/table.tsx";
import { compiledModule, decoderPool } from "../engine/engine.ts";
import { getTunerLabel } from "../engine/tuners.ts";
import { getLocale, translate } from "../i18n/translate.ts";
import { EncodedImage } from "../viewer/bitmap.tsx";
import { ImageFrame } from "../viewer/overlays.tsx";
import { TaskView, useAsyncTask } from "./async-task.tsx";
import { LessonLayout, SeedField } from "./lesson-layout.tsx";
import { createEnumParser, createNumberParser, parseSeed, snapToRange, useUrlSettings } from "./url-state.ts";

const LANDSCAPES: Landscape[] = ["ackley", "sphere", "rastrigin", "rosenbrock"];
const STEP_INTERVAL_MS = 450;
const parseStep = createNumberParser(1, { min: 1, max: 30, step: 1 });
/** As a percentage of the map's side. */
const parseCoordinate = createNumberParser(50, { min: 5, max: 95, step: 1 });

const formatLoss = (loss: number): string =>
  loss.toLocaleString(getLocale(), {
    notation: loss < 0.001 ? "scientific" : "standard",
    maximumSignificantDigits: 2,
  });

const toCssTranslation = ([x = 0, y = 0]: readonly number[]): string =>
  `translate(${String(100 * x)}px, ${String(100 * y)}px)`;

interface ComparisonProps {
  comparison: OptimizerComparison;
  names: string[];
  optimum: Pair;
}

interface PopulationMapProps extends ComparisonProps {
  tunerIndex: 0 | 1;
  step: number;
  moveOptimum: (target: Pair) => void;
}

function PopulationMap({
  comparison,
  names,
  optimum,
  tunerIndex,
  step,
  moveOptimum,
}: PopulationMapProps): JSX.Element {
  const iterations = comparison.runners[tunerIndex].strides.slice(0, step);
  const { points = [], best = [], loss = NaN, spent = 0 } = iterations.at(-1) ?? {};
  const caption = translate("learn-swarms-best", { loss: formatLoss(loss), spent });
  const trail = iterations
    .flatMap((iteration) => iteration.points)
    .map((point) => `M${String(point.map((fraction) => 100 * fraction))}h0`);
  return (
    <figure class={`population-map series-${String(tunerIndex)}`}>
      <h3>{names[tunerIndex]}</h3>
      <ImageFrame size={[1, 1]}>
        <EncodedImage file={comparison.png} />
        <svg viewBox="0 0 100 100" role="img" aria-label={caption} {...createDragHandlers(moveOptimum)}>
          <path class="trail" d={trail.join("")} />
          {points.map((point, member) => (
            <circle key={member} class="member" r={1.5} style={{ transform: toCssTranslation(point) }} />
          ))}
          <circle class="best" r={3} style={{ transform: toCssTranslation(best) }} />
          <path class="optimum" d="M-5 0H5M0 -5V5" style={{ transform: toCssTranslation(optimum) }} />
        </svg>
      </ImageFrame>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function ConvergencePlot({ comparison, names, step }: ComparisonProps & { step: number }): JSX.Element {
  const toLogLossCurve = ({ strides: iterations }: OptimizerRun): Pair[] =>
    iterations.map(({ spent, loss }) => [spent, Math.log10(loss)]);
  const logLosses = comparison.runners.flatMap(toLogLossCurve).map(([, logLoss]) => logLoss);
  const { title, caption, x, y } = getPlotLabels("learn-swarms-chart");
  return (
    <Plot
      title={title}
      caption={caption}
      x={{ label: x, domain: [0, comparison.runners[0].strides.at(-1)?.spent ?? 0] }}
      y={{ label: y, domain: [Math.min(...logLosses), Math.max(...logLosses)] }}
      series={comparison.runners.map((run, tunerIndex) => ({
        name: names[tunerIndex],
        points: toLogLossCurve(run).slice(0, step),
      }))}
    />
  );
}

function MedianLossTable({ comparison, names }: ComparisonProps): JSX.Element {
  return (
    <ScrollRegion label={translate("learn-swarms-median-loss")}>
      <table>
        <caption>{translate("learn-swarms-median-loss")}</caption>
        <TableHead
          names={[
            translate("lab-setup-tuner"),
            translate("learn-swarms-centred"),
            translate("learn-swarms-moved"),
          ]}
        />
        <tbody>
          {comparison.runners.map(({ centred, moved }, tunerIndex) => (
            <tr key={tunerIndex}>
              <th scope="row">{names[tunerIndex]}</th>
              <td>{formatLoss(centred)}</td>
              <td>{formatLoss(moved)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}

function OptimizerComparison({ availableTuners }: { availableTuners: Tuner[] }): JSX.Element {
  const settings = useUrlSettings({
    a: createEnumParser(availableTuners),
    b: createEnumParser(["differential-evolution", ...availableTuners]),
    landscape: createEnumParser(LANDSCAPES),
    x: parseCoordinate,
    y: parseCoordinate,
    step: parseStep,
    seed: parseSeed,
  });
  const { step, x, y } = settings;
  const isPlaying = useSignal(false);
  const isLastStep = step.value === parseStep.range.max;
  useSignalEffect(() => {
    if (step.value === parseStep.range.max) isPlaying.value = false;
    const timer = isPlaying.value ? setTimeout(() => step.value++, STEP_INTERVAL_MS) : undefined;
    return () => clearTimeout(timer);
  });
  const tuners: [Tuner, Tuner] = [settings.a.value, settings.b.value];
  const optimum: [number, number] = [x.value / 100, y.value / 100];
  const config = { landscape: settings.landscape.value, optimum, tuners, seed: settings.seed.value };
  const task = useAsyncTask(
    async (): Promise<ComparisonProps> => ({
      comparison: await decoderPool.run((engine) => engine.compareOptimizers(config)),
      names: tuners.map(getTunerLabel),
      optimum,
    }),
    [config],
  );
  const moveOptimum = ([targetX, targetY]: Pair): void =>
    batch(() => {
      x.value = snapToRange(targetX, parseCoordinate.range);
      y.value = snapToRange(targetY, parseCoordinate.range);
    });
  const togglePlayback = (): void =>
    batch(() => {
      if (isLastStep) step.value = 1;
      isPlaying.value = !isPlaying.value;
    });
  const pauseAt = (target: number): void =>
    batch(() => {
      isPlaying.value = false;
      step.value = target;
    });
  const controls = (
    <>
      <div class="actions">
        <button class="primary" onClick={togglePlayback}>
          {isPlaying.value ? translate("learn-swarms-pause") : translate("learn-swarms-play")}
        </button>
        <button disabled={isLastStep} onClick={() => pauseAt(step.value + 1)}>
          {translate("learn-swarms-step")}
        </button>
        <button onClick={() => pauseAt(1)}>{translate("learn-swarms-restart")}</button>
      </div>
      <Slider
        label={translate("learn-swarms-round")}
        value={step}
        {...parseStep.range}
        valueText={String(step.value)}
      />
      {(["a", "b"] as const).map((key) => (
        <Select
          key={key}
          label={translate(`learn-swarms-${key}`)}
          value={settings[key].value}
          options={availableTuners.map((name) => [name, getTunerLabel(name)])}
          onChange={(name) => (settings[key].value = name)}
        />
      ))}
      <Select
        label={translate("learn-swarms-landscape")}
        value={config.landscape}
        options={LANDSCAPES.map((name) => [name, translate(`learn-swarms-landscape-${name}`)])}
        onChange={(name) => (settings.landscape.value = name)}
      />
      {(["x", "y"] as const).map((axis) => (
        <Slider
          key={axis}
          label={translate(`learn-swarms-${axis}`)}
          value={settings[axis]}
          {...parseCoordinate.range}
          valueText={translate("number-percent", { value: settings[axis].value })}
        />
      ))}
      <SeedField value={settings.seed} />
    </>
  );
  return (
    <LessonLayout lesson="swarms" controls={controls} attribution={translate("learn-swarms-source")}>
      <TaskView task={task}>
        {(props) => (
          <div class="optimizer-comparison">
            <PopulationMap {...props} tunerIndex={0} step={step.value} moveOptimum={moveOptimum} />
            <PopulationMap {...props} tunerIndex={1} step={step.value} moveOptimum={moveOptimum} />
            <ConvergencePlot {...props} step={step.value} />
            <MedianLossTable {...props} />
          </div>
        )}
      </TaskView>
    </LessonLayout>
  );
}

/** The settings are parsed against the engine's list of tuners, so the lesson waits for the engine. */
export function OptimizersLesson(): JSX.Element {
  const task = useAsyncTask(async () => {
    await compiledModule;
    return listTuners().filter((name) => name !== "none");
  }, []);
  if (task.value) return <OptimizerComparison availableTuners={task.value} />;
  return <TaskView task={task}>{() => null}</TaskView>;
}
