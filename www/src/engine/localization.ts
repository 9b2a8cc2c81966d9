/** The language of the engine on the main thread, which formats advice, answers and model cards. */

import { type Language, setLanguage } from "../../generated/engine.js";
import { getActiveLanguage, translateIn } from "../i18n/translate.ts";

/**
 * Runs the synchronous `task` with the page's and the engine's text in `language`. A cached value with text must be
 * computed through this too, since its first reader may be such a task.
 */
export function runInLanguage<T>(language: Language, task: () => T): T {
  setLanguage(language);
  try {
    return translateIn(language, task);
  } finally {
    setLanguage(getActiveLanguage());
  }
}
