/** Selects the images that a referral shows, and describes their crops and marks. */

import type { Finding, Margins } from "../../generated/engine.js";
import { getAnswer } from "../examination/answer.ts";
import { formatViewLabel } from "../examination/hanging.tsx";
import { getMasking } from "../export/masked-image.tsx";
import { type Box, clamp, type Point, type Size } from "../geometry.ts";
import { translate } from "../i18n/translate.ts";
import { measureMillimetres } from "../viewer/ruler-length.ts";
import { type LesionGroup, sortByPriority } from "../worklist/cases.ts";
import type { Entry } from "../worklist/entry.ts";
import type { Figure, Picture } from "./letter.ts";

/** With the enlargement, they fill three rows. */
const MAX_VIEWS_PER_LESION = 8;
/** The side of the enlarged crop, as a multiple of the lesion's longer side. */
const CROP_FACTOR = 1.6;
const SCALE_BAR_LENGTHS_MM = [50, 20, 10, 5, 2, 1, 0.5, 0.2, 0.1];

/** Returns a label such as "Image 2 (Left MLO)". */
export function formatImageLabel(entry: Entry): string {
  const label = translate("viewer-image", { number: entry.number });
  const detail = formatViewLabel(entry);
  return detail ? translate("letter-qualified", { label, detail }) : label;
}

function listCorners([x, y, width, height]: Box): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

function listMarks(finding: Finding | undefined, userBox: Box | undefined): Picture["marks"] {
  const { lesions = [], candidates = [] } = finding ?? {};
  const marks: Picture["marks"] = [];
  for (const [index, { outline, box }] of lesions.entries()) {
    const label = lesions.length > 1 ? String(index + 1) : undefined;
    if (outline ?? !finding?.boxed)
      marks.push({ kind: "outline", points: outline ?? listCorners(box), label });
  }
  for (const box of candidates) marks.push({ kind: "candidate", points: listCorners(box) });
  if (userBox) marks.push({ kind: "box", points: listCorners(userBox) });
  return marks;
}

/** Returns undefined for an image that has not been decoded. */
function describePicture(entry: Entry, margins: Margins): Picture | undefined {
  const size = entry.info.value?.size;
  if (!size) return undefined;
  const finding = entry.result.value?.finding;
  return {
    entryId: entry.id,
    frame: entry.frame.value,
    size,
    masking: getMasking(entry, margins),
    crop: [0, 0, ...size],
    marks: listMarks(finding, entry.request.value.user_box),
    tiles: finding?.tiles,
  };
}

function computeCrop([x, y, width, height]: Box, [imageWidth, imageHeight]: Size): Box {
  const side = CROP_FACTOR * Math.max(width, height, 1);
  const [cropWidth, cropHeight] = [Math.min(side, imageWidth), Math.min(side, imageHeight)];
  return [
    clamp(x + (width - cropWidth) / 2, 0, imageWidth - cropWidth),
    clamp(y + (height - cropHeight) / 2, 0, imageHeight - cropHeight),
    cropWidth,
    cropHeight,
  ];
}

/** The bar is horizontal, and has the scale at the lesion's centre, since that of a photograph varies. */
function describeScaleBar(entry: Entry, [x, y, width, height]: Box, cropWidth: number): Picture["scaleBar"] {
  const widthMm = measureMillimetres({ from: [x, y + height / 2], to: [x + width, y + height / 2] }, entry);
  if (!widthMm) return undefined;
  const pixelsPerMm = width / widthMm;
  const value = SCALE_BAR_LENGTHS_MM.find((length) => length * pixelsPerMm <= cropWidth / 2);
  return value ? { length: value * pixelsPerMm, label: translate("number-mm", { value }) } : undefined;
}

function describeEnlargement(entry: Entry, margins: Margins): Figure | undefined {
  const lesion = entry.result.value?.finding.lesions[0];
  const box = lesion?.box ?? entry.request.value.user_box;
  const picture = describePicture(entry, margins);
  if (!box || !picture) return undefined;
  const crop = computeCrop(box, picture.size);
  const scaleBar = lesion?.dimensions?.in_mm === false ? undefined : describeScaleBar(entry, box, crop[2]);
  const label = translate("letter-enlarged", { number: entry.number });
  return {
    // No mark is drawn, since it would hide the lesion's margin.
    picture: { ...picture, crop, marks: [], tiles: undefined, scaleBar },
    caption: scaleBar
      ? label
      : translate("letter-qualified", { label, detail: translate("letter-no-scale") }),
  };
}

/** Returns the views in their order, then the enlargement. Of too many, the least suspicious are left out. */
export function describeFigures(
  lesion: LesionGroup,
  margins: Margins,
): { figures: Figure[]; omittedCount: number } {
  const { entries } = lesion;
  const { deciding, worst } = getAnswer(lesion).case;
  const preferred = [entries[deciding ?? -1], entries[worst ?? -1]].filter((entry) => entry !== undefined);
  const flagged = entries.filter((entry) => entry.opinion.value === "suspicious");
  const ranked = [...new Set([...preferred, ...flagged, ...sortByPriority(entries)])];
  const shown = ranked.filter((entry) => entry.info.value).slice(0, MAX_VIEWS_PER_LESION);
  const views = entries.flatMap((entry) => {
    const picture = shown.includes(entry) && describePicture(entry, margins);
    return picture ? [{ picture, caption: formatImageLabel(entry) }] : [];
  });
  const enlargement = shown.map((entry) => describeEnlargement(entry, margins)).find(Boolean);
  return {
    figures: enlargement ? [...views, enlargement] : views,
    omittedCount: entries.length - views.length,
  };
}
