/** The schema of a case file's index, and of an examination in the register. Every released version must keep opening. */

import * as v from "valibot";
import type { Descriptor, DescriptorTerm, Reason } from "../../generated/engine.js";
import { isValidDate } from "../dates.ts";
import {
  CATEGORIES,
  DESCRIPTOR_NAMES,
  MAMMOGRAM_VIEWS,
  OPINIONS,
  SIDES,
  TERMS,
  WARNING_SIGNS,
} from "../examination/lexicon.ts";
import { BOX, nullAsUndefined, PAIR } from "../storage/schema.ts";

export const CASE_INDEX_NAME = "agatha-case.json";
export const CASE_FORMAT_VERSION = 2;

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(1));
const FRACTION = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const AGE = v.pipe(COUNT, v.maxValue(120));
const LENGTH = v.pipe(v.number(), v.minValue(0));
export const TASK = v.picklist(["ultrasound", "mammography", "histology", "idc", "table"]);
export const CALL = v.picklist(["likely-benign", "uncertain", "suspicious", "no-lesion-found"]);

const DESCRIPTOR = v.object({
  descriptor: v.custom<Descriptor>((code) => typeof code === "string"),
  term: v.custom<DescriptorTerm>((code) => typeof code === "string"),
  text: v.string(),
});

const DIMENSIONS = v.object({
  in_mm: v.boolean(),
  width: LENGTH,
  depth: LENGTH,
  longest: LENGTH,
  depth_to_width: LENGTH,
  shape: nullAsUndefined(v.picklist(["round", "oval", "irregular"])),
});

const LESION = v.object({
  box: BOX,
  outline: nullAsUndefined(v.array(PAIR)),
  probability: FRACTION,
  call: CALL,
  dimensions: nullAsUndefined(DIMENSIONS),
  measures: v.array(v.string()),
  descriptors: v.optional(v.array(DESCRIPTOR)),
});

const TILES = v.pipe(
  v.object({ box: BOX, columns: COUNT, rows: COUNT, probabilities: v.array(nullAsUndefined(FRACTION)) }),
  v.check(({ columns, rows, probabilities }) => probabilities.length === columns * rows),
);

const FINDING = v.object({
  status: v.picklist(["ok", "needs-box", "refused", "error"]),
  task: nullAsUndefined(TASK),
  probability: nullAsUndefined(FRACTION),
  call: nullAsUndefined(CALL),
  box: nullAsUndefined(BOX),
  outline: nullAsUndefined(v.array(PAIR)),
  message: nullAsUndefined(v.string()),
  /** A stable kebab-case code for why there is no score. */
  reason: v.optional(v.custom<Reason>((code) => typeof code === "string")),
  model: nullAsUndefined(v.string()),
  boxed: v.boolean(),
  lesions: v.array(LESION),
  candidates: v.array(BOX),
  tiles: nullAsUndefined(TILES),
  frame: v.optional(COUNT),
  frame_count: v.optional(COUNT),
  is_aggregate: v.optional(v.boolean()),
  /** The age that the result is for, and the result without it. */
  age: v.optional(AGE),
  image_only: v.optional(v.object({ probability: FRACTION, call: CALL })),
  has_warning_sign: v.optional(v.boolean()),
  is_at_chance: v.optional(v.boolean()),
  is_photograph: v.optional(v.boolean()),
});

const ADVICE = v.object({
  headline: v.string(),
  of_100: v.string(),
  assumed_share: v.string(),
  next_step: v.string(),
  work_up: v.string(),
  reliability: v.string(),
  cancer_share: FRACTION,
});

const IMAGE_VERSION_1 = v.object({
  /** The image: its name in the zip, its size in pixels, and its pixel spacing in mm. */
  picture: nullAsUndefined(
    v.object({ file: v.string(), size: v.strictTuple([COUNT, COUNT]), spacing: nullAsUndefined(PAIR) }),
  ),
  /** `name` and `identity` are present only if the user opted in. */
  name: nullAsUndefined(v.string()),
  identity: nullAsUndefined(v.array(v.object({ name: v.string(), value: v.string() }))),
  side: nullAsUndefined(v.picklist(SIDES)),
  frame: v.number(),
  frames: COUNT,
  finding: FINDING,
  advice: nullAsUndefined(ADVICE),
  backend: v.picklist(["cpu", "webgpu"]),
  opinion: v.picklist(OPINIONS),
  note: v.string(),
});

const IMAGE = v.object({
  ...v.omit(IMAGE_VERSION_1, ["side"]).entries,
  /** An index into the case's `lesions`. */
  lesion: v.pipe(v.number(), v.integer(), v.minValue(0)),
  view: v.optional(v.picklist(MAMMOGRAM_VIEWS)),
  is_outline_confirmed: v.boolean(),
  /** The area that the user marked. An export of unmasked pixels hides all outside it. */
  scan_area: v.optional(v.strictTuple([PAIR, PAIR, PAIR, PAIR])),
});

export const LESION_DETAILS = v.object({
  side: v.optional(v.picklist(SIDES)),
  clock: v.optional(v.pipe(COUNT, v.maxValue(12))),
  nipple_distance_cm: v.optional(LENGTH),
  size_mm: v.optional(LENGTH),
  is_one_lesion: v.optional(v.boolean()),
  terms: v.optional(
    v.record(v.picklist(DESCRIPTOR_NAMES), v.optional(v.picklist(Object.values(TERMS).flat()))),
  ),
  category: v.optional(v.picklist(CATEGORIES)),
});

const CASE_VERSION_2 = v.object({
  version: v.literal(CASE_FORMAT_VERSION),
  reference: v.string(),
  date: v.optional(v.pipe(v.string(), v.check(isValidDate))),
  age: v.optional(AGE),
  signs: v.array(v.picklist(WARNING_SIGNS)),
  lesions: v.array(LESION_DETAILS),
  images: v.pipe(v.array(IMAGE), v.nonEmpty()),
});

const CASE_VERSION_1 = v.object({
  version: v.literal(1),
  reference: v.string(),
  images: v.pipe(v.array(IMAGE_VERSION_1), v.nonEmpty()),
});

export type SavedCase = v.InferOutput<typeof CASE_VERSION_2>;
export type SavedImage = SavedCase["images"][number];

/** Each side becomes a lesion. */
function migrateVersion1({ reference, images }: v.InferOutput<typeof CASE_VERSION_1>): SavedCase {
  const sides = [...new Set(images.map(({ side }) => side))];
  return {
    version: CASE_FORMAT_VERSION,
    reference,
    age: images.find(({ finding }) => finding.age)?.finding.age,
    signs: [],
    lesions: sides.map((side) => ({ side })),
    images: images.map(({ side, ...image }) => ({
      ...image,
      lesion: sides.indexOf(side),
      is_outline_confirmed: false,
    })),
  };
}

export const CASE_SCHEMA = v.pipe(
  v.variant("version", [CASE_VERSION_2, CASE_VERSION_1]),
  v.transform((saved) => (saved.version === 1 ? migrateVersion1(saved) : saved)),
  v.check(({ images, lesions }) => images.every(({ lesion }) => lesion < lesions.length)),
);
