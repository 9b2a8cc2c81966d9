/** Formats numbers and dates for the active locale. */

import { getLocale, translate } from "./translate.ts";

export function formatDecimal(value: number, fractionDigits: number): string {
  return value.toLocaleString(getLocale(), {
    minimumFractionDigits: fractionDigits,
    maximumFractionDigits: fractionDigits,
  });
}

/** Formats `probability` as a whole percentage. It never shows 0% or 100%, which would suggest certainty. */
export function formatProbability(probability: number): string {
  const value = Math.round(probability * 100);
  if (value < 1) return translate("number-near-zero");
  if (value > 99) return translate("number-near-hundred");
  return translate("number-percent", { value });
}

/** `date` is `YYYY-MM-DD`. The month is a word, since the order of day and month differs between countries. */
export function formatDate(date: string): string {
  return new Date(date).toLocaleDateString(getLocale(), { dateStyle: "long", timeZone: "UTC" });
}

/** Formats a whole `length` with no decimal, and any other with one. */
export function formatLength(length: number): string {
  return formatDecimal(length, Number.isInteger(length) ? 0 : 1);
}
