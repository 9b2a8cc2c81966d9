/** Applies the language and the theme to the document. */

import { effect, signal } from "@preact/signals";
import { getTextDirection } from "../i18n/languages.ts";
import { pageLanguage } from "../i18n/translate.ts";
import { settings } from "./settings.ts";

const lightScheme = matchMedia("(prefers-color-scheme: light)");
const prefersLight = signal(lightScheme.matches);
lightScheme.addEventListener("change", () => (prefersLight.value = lightScheme.matches));

effect(() => {
  const { theme = "system" } = settings.value;
  const root = document.documentElement;
  root.lang = pageLanguage.value;
  root.dir = getTextDirection(pageLanguage.value);
  root.dataset.theme = theme === "system" ? (prefersLight.value ? "light" : "dark") : theme;
});
