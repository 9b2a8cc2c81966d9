/** The page's messages. The language is that of `?lang=`, or else the user's choice, or else the browser's. */

import { computed, signal } from "@preact/signals";
import type { Language } from "../../generated/engine.js";
import { settings, updateSettings } from "../settings/settings.ts";
import { Catalogue, DEFAULT_LANGUAGE, negotiateLanguage } from "./catalogue.ts";
import { LANGUAGES } from "./languages.ts";

/** File contents by path. The Rust engine embeds its own files. */
const SOURCES = import.meta.glob<string>(["../../../locales/*/*.ftl", "!**/engine.ftl", "!**/cards.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const catalogues = new Map<Language, Catalogue>();
const urlLanguage = signal(new URLSearchParams(location.search).get("lang"));
let temporaryLanguage: Language | undefined;

export const pageLanguage = computed(() => {
  const preferredTags = [urlLanguage.value, settings.value.language, ...navigator.languages];
  return negotiateLanguage(
    preferredTags.filter((tag) => typeof tag === "string"),
    LANGUAGES,
  );
});

/** Stores the choice, and removes `?lang=`, which would override it after a reload. */
export function selectLanguage(language: Language): void {
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
  updateSettings({ language });
  urlLanguage.value = null;
}

/** Returns the language that `translate` uses now. */
export function getActiveLanguage(): Language {
  return temporaryLanguage ?? pageLanguage.value;
}

/** Runs the synchronous `task` with the page's messages in `language`. `runInLanguage` adds the engine's. */
export function translateIn<T>(language: Language, task: () => T): T {
  const previous = temporaryLanguage;
  temporaryLanguage = language;
  try {
    return task();
  } finally {
    temporaryLanguage = previous;
  }
}

function getCatalogue(language: Language): Catalogue {
  let catalogue = catalogues.get(language);
  if (!catalogue) {
    const files = Object.entries(SOURCES).filter(([path]) => path.split("/").at(-2) === language);
    const sources = files.map(([, source]) => source);
    const fallback = language === DEFAULT_LANGUAGE ? undefined : getCatalogue(DEFAULT_LANGUAGE);
    catalogue = new Catalogue(language, sources, fallback);
    catalogues.set(language, catalogue);
  }
  return catalogue;
}

export const translate: Catalogue["translate"] = (id, ...variables) =>
  getCatalogue(getActiveLanguage()).translate(id, ...variables);

export const translateIfPresent: Catalogue["translateIfPresent"] = (id, variables) =>
  getCatalogue(getActiveLanguage()).translateIfPresent(id, variables);

/** Returns the BCP 47 tag for formatting and sorting. */
export function getLocale(): string {
  return translate("locale");
}
