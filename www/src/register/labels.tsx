/** The stored codes of the register, as text in the page's language. */

import type { JSX } from "preact";
import type { LesionSize } from "../examination/answer.ts";
import { formatDate, formatLength } from "../i18n/format.ts";
import { translate } from "../i18n/translate.ts";
import type { LesionSummary, Summary } from "./format.ts";

export function formatOptionalDate(date: string | undefined): string {
  return date ? formatDate(date) : translate("register-no-date");
}

export function formatMillimetres(millimetres: number): string {
  return translate("number-mm", { value: formatLength(millimetres) });
}

export function formatSize(size: LesionSize | undefined): string {
  if (!size) return translate("register-size-missing");
  return translate(`register-size-${size.source}`, { size: formatMillimetres(size.millimetres) });
}

export function formatOutcome({ progress: { outcome } }: LesionSummary): string | undefined {
  return outcome && translate(`register-outcome-${outcome.kind}`);
}

export function Reference({ summary }: { summary: Summary }): JSX.Element {
  return <bdi>{summary.reference || translate("register-no-reference")}</bdi>;
}
