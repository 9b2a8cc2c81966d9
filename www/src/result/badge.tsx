/** A call as a label and an icon. Each call has its own shape, so that colour alone never identifies it. */

import type { JSX } from "preact";
import type { Decision, Finding, Status } from "../../generated/engine.js";
import { formatProbability } from "../i18n/format.ts";
import { translate } from "../i18n/translate.ts";

const DIAMOND_PATH = "M8 1l7 7-7 7-7-7z";
const ICON_PATHS: Record<Decision | Status, string> = {
  suspicious: "M8 1.5l7 13H1z",
  uncertain: DIAMOND_PATH,
  "likely-benign": "M8 2a6 6 0 100 12A6 6 0 008 2z",
  "no-lesion-found": "M2 8h12",
  ok: DIAMOND_PATH,
  "needs-box": "M2 2h12v12H2z",
  refused: "M8 2a6 6 0 100 12A6 6 0 008 2zM4 12l8-8",
  error: "M3 3l10 10M13 3L3 13",
};

export function CallIcon({ kind }: { kind: Decision | Status }): JSX.Element {
  return (
    <svg class={`call-icon ${kind}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICON_PATHS[kind]} />
    </svg>
  );
}

export function Badge({
  status,
  call,
  probability,
}: Pick<Finding, "status" | "call" | "probability">): JSX.Element {
  return (
    <span class="badge">
      <CallIcon kind={call ?? status} />
      {translate(`call-${call ?? status}`)}
      {probability !== undefined && call !== "no-lesion-found" && (
        <span>{formatProbability(probability)}</span>
      )}
    </span>
  );
}
