/** Matches references and search queries, whatever their case, accents and digits. */

import type { Summary } from "./format.ts";

/** Combining marks, invisible format characters, and the Arabic tatweel. */
const IGNORED_CHARACTERS = /[\p{M}\p{Cf}\u0640]/gu;
/** Arabic-Indic and Persian digits. Each block starts at a multiple of 16. */
const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

export function normalizeText(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(IGNORED_CHARACTERS, "")
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\s+/g, " ")
    .trim();
}

/** Two empty references are not one patient's. */
export function isSameReference(first: string, second: string): boolean {
  const normalized = normalizeText(first);
  return normalized !== "" && normalized === normalizeText(second);
}

const searchTexts = new WeakMap<Summary, string>();

function getSearchText(summary: Summary): string {
  const text =
    searchTexts.get(summary) ?? normalizeText([summary.reference, summary.date, summary.notes].join(" "));
  searchTexts.set(summary, text);
  return text;
}

/** Returns a test of whether a summary's reference, date or notes contain every word of `query`. */
export function createMatcher(query: string): (summary: Summary) => boolean {
  const words = normalizeText(query).split(" ").filter(Boolean);
  return (summary) => words.every((word) => getSearchText(summary).includes(word));
}

export function compareNewestFirst(a: Summary, b: Summary): number {
  const [first, second] = [a.date ?? "", b.date ?? ""];
  if (first === second) return b.saved_at - a.saved_at;
  return first < second ? 1 : -1;
}
