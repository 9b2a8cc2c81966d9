/**
 * The schema of a stored or exported Lab project, version 1. Saved projects must keep opening, so only add optional
 * keys.
 */

import * as v from "valibot";
import { type DescriptorTerm, listTuners, type Tuner } from "../../../generated/engine.js";
import { BOX, nullAsUndefined, PAIR, parseVersioned } from "../../storage/schema.ts";

export const PROJECT_FORMAT_VERSION = 1;

const INDICES = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));
/** Counts edits to the data. Absent in projects from before it was recorded. */
const DATA_REVISION = v.optional(v.number(), 0);
const STRINGS = v.array(v.string());
const TUNER = v.custom<Tuner>((name) => listTuners().includes(name as Tuner));

const SOURCE = v.pipe(
  v.object({
    name: v.string(),
    columns: STRINGS,
    samples: v.array(
      v.object({
        file: v.string(),
        label: v.string(),
        patient: nullAsUndefined(v.string()),
        lesion: nullAsUndefined(BOX),
        mask: nullAsUndefined(v.string()),
        frame: v.optional(v.number()),
        age: v.optional(v.number()),
        descriptors: v.optional(v.array(v.custom<DescriptorTerm>((code) => typeof code === "string"))),
        values: v.array(v.number()),
      }),
    ),
    faults: STRINGS,
    notes: STRINGS,
  }),
  v.check(({ columns, samples }) => samples.every(({ values }) => values.length === columns.length)),
);

const SETTINGS = v.object({
  /** The name of the built-in recipe, and its TOML with the user's edits. */
  recipe: v.object({ name: v.string(), text: v.string() }),
  /** The version of a model to validate instead of training one. */
  model: nullAsUndefined(v.string()),
  choices: v.object({
    seed: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
    tuner: nullAsUndefined(TUNER),
    budget: nullAsUndefined(v.pipe(v.number(), v.integer(), v.minValue(1))),
    cancers: STRINGS,
    whole_image: v.boolean(),
    left_out: INDICES,
  }),
});

const RANGE = { value: v.number(), low: v.number(), high: v.number() };
const ESTIMATE = v.object(RANGE);
const METRICS = v.record(v.string(), ESTIMATE);

const ASSESSMENT = v.object({
  auc: nullAsUndefined(ESTIMATE),
  figures: v.array(v.object({ setting: v.string(), name: v.string(), ...RANGE })),
  breakdown: v.object({
    classes: v.array(
      v.object({
        label: v.string(),
        images: v.number(),
        patients: v.number(),
        metrics: METRICS,
        curves: v.object({ roc: v.array(PAIR), precision_recall: v.array(PAIR), calibration: v.array(PAIR) }),
      }),
    ),
    average: METRICS,
    confusion: v.array(v.array(INDICES)),
  }),
});

const SEARCH_HISTORY = v.object({
  name: v.string(),
  untuned: nullAsUndefined(v.number()),
  candidates: v.array(
    v.object({
      round: v.number(),
      point: v.array(v.number()),
      settings: STRINGS,
      loss: v.number(),
      best: v.number(),
    }),
  ),
  chosen: nullAsUndefined(v.number()),
});

const RUN = v.object({
  number: v.number(),
  dataRevision: DATA_REVISION,
  settings: SETTINGS,
  summary: v.object({
    result: nullAsUndefined(ASSESSMENT),
    untuned: nullAsUndefined(ASSESSMENT),
    recalibrated: nullAsUndefined(ASSESSMENT),
    gain: nullAsUndefined(ESTIMATE),
    remarks: STRINGS,
    parameters: STRINGS,
    axes: STRINGS,
    tuning: v.array(SEARCH_HISTORY),
    learning: v.array(v.object({ patients: v.number(), seen: v.number(), unseen: v.number(), range: PAIR })),
  }),
});

const PROJECT = v.object({
  version: v.literal(PROJECT_FORMAT_VERSION),
  name: v.string(),
  settings: SETTINGS,
  /** Whether a run with `settings` has started and not finished. */
  unfinished: v.boolean(),
  dataRevision: DATA_REVISION,
  sources: v.array(SOURCE),
  runs: v.array(RUN),
});

export type Settings = v.InferOutput<typeof SETTINGS>;
export type FinishedRun = v.InferOutput<typeof RUN>;
export type SavedProject = v.InferOutput<typeof PROJECT>;

/** Returns `data` as a project, or an error message. */
export function parseProject(data: unknown): SavedProject | string {
  return parseVersioned(PROJECT, PROJECT_FORMAT_VERSION, data, "lab-project");
}
