/** The languages in `locales/`. */

import type { Language } from "../../generated/engine.js";

/** Each name is in its own language, so that its readers can find it from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  es: "Español",
  fr: "Français",
  pt: "Português",
  sw: "Kiswahili",
  ar: "العربية",
};

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The Lab and the lessons are in English for any other. */
export const LAB_LANGUAGES: readonly Language[] = ["en", "es", "fr"];

export function getTextDirection(language: Language): "ltr" | "rtl" {
  return language === "ar" ? "rtl" : "ltr";
}
