/** What a clinician can record. The codes are stored in case files and in the register. */

import type { Category, DescriptorTerm, Opinion, Task, WarningSign } from "../../generated/engine.js";

export const SIDES = ["right", "left"] as const;
export const MAMMOGRAM_VIEWS = ["cc", "mlo"] as const;
export const OPINIONS = ["none", "normal", "benign", "uncertain", "suspicious"] as const satisfies Opinion[];
export const CATEGORIES = ["0", "1", "2", "3", "4", "4a", "4b", "4c", "5", "6"] as const satisfies Category[];
export const WARNING_SIGNS = [
  "hard-lump",
  "skin-change",
  "nipple-change",
  "axillary-nodes",
] as const satisfies WarningSign[];

/** The BI-RADS terms for a mass. They include the merged terms that a model suggests. */
export const TERMS = {
  shape: ["oval", "round", "oval-or-round", "irregular"],
  orientation: ["parallel", "not-parallel"],
  margin: [
    "circumscribed",
    "not-circumscribed",
    "obscured",
    "indistinct",
    "angular",
    "microlobulated",
    "spiculated",
  ],
  "echo-pattern": [
    "anechoic",
    "hypoechoic",
    "isoechoic",
    "hyperechoic",
    "heterogeneous",
    "complex-cystic-and-solid",
  ],
  "posterior-features": ["no-posterior-features", "enhancement", "shadowing", "combined-pattern"],
  density: ["high-density", "equal-density", "low-density", "fat-containing"],
} as const;

export type DescriptorName = keyof typeof TERMS;
export type Term = (typeof TERMS)[DescriptorName][number] | DescriptorTerm;

export const DESCRIPTOR_NAMES = Object.keys(TERMS) as DescriptorName[];

/** Returns the descriptors that apply to images of `tasks`. An image that was not scored may be ultrasound. */
export function listDescriptorNames(tasks: (Task | undefined)[]): DescriptorName[] {
  const hasUltrasound = tasks.some((task) => task === undefined || task === "ultrasound");
  const hasMammogram = tasks.includes("mammography");
  return DESCRIPTOR_NAMES.filter((name) => {
    if (name === "shape" || name === "margin") return hasUltrasound || hasMammogram;
    return name === "density" ? hasMammogram : hasUltrasound;
  });
}
