/** The settings of this browser, in local storage. They hold no patient data, and nothing is stored until one changes. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { LANGUAGES } from "../i18n/languages.ts";
import { BASE_URL } from "../offline/cache.ts";

export const THEMES = ["system", "dark", "light"] as const;
export const ACTIONS = ["biopsy", "specialist", "follow-up", "review"] as const;

const STORAGE_KEY = `${BASE_URL}#settings`;
const VERSION = 1;

const STEP = v.object({ action: v.picklist(ACTIONS), days: v.pipe(v.number(), v.integer(), v.minValue(0)) });

/** One damaged setting does not reset the others. */
function defineSetting<Schema extends v.GenericSchema>(
  schema: Schema,
): v.SchemaWithFallback<v.OptionalSchema<Schema, undefined>, undefined> {
  return v.fallback(v.optional(schema), undefined);
}

/** Format 1. It keeps unknown keys, which a newer release may have written. */
const SETTINGS = v.looseObject({
  language: defineSetting(v.picklist(LANGUAGES)),
  theme: defineSetting(v.picklist(THEMES)),
  referral_rule: defineSetting(
    v.object({
      suspicious: STEP,
      "warning-sign": STEP,
      uncertain: STEP,
      "likely-benign": STEP,
      "no-lesion-found": STEP,
    }),
  ),
  referral_language: defineSetting(v.picklist(LANGUAGES)),
  clinic: defineSetting(
    v.object({ name: v.string(), contact: v.string(), clinician: v.string(), destination: v.string() }),
  ),
});

export type Settings = Partial<v.InferOutput<typeof SETTINGS>>;

function readSettings(): Settings {
  try {
    return v.parse(SETTINGS, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}"));
  } catch {
    // Blocked or damaged storage means that nothing is set.
    return {};
  }
}

export const settings = signal(readSettings());
/** Whether the browser refused the last change, which then lasts until the tab closes. */
export const areSettingsUnstored = signal(false);

window.addEventListener("storage", ({ key }) => {
  if (key === STORAGE_KEY) settings.value = readSettings();
});

export function updateSettings(change: Settings): void {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...settings.value, version: VERSION }));
    areSettingsUnstored.value = false;
  } catch {
    areSettingsUnstored.value = true;
  }
}

/** The page keeps its language until it closes. */
export function eraseSettings(): void {
  localStorage.removeItem(STORAGE_KEY);
}
