/** What qualifies one image's result, and the measurements of its lesions. */

import type { JSX } from "preact";
import type { Finding } from "../../generated/engine.js";
import { findModelCard } from "../engine/models.ts";
import { translate } from "../i18n/translate.ts";
import type { Entry } from "../worklist/entry.ts";
import { Badge } from "./badge.tsx";

/** Returns the sentences that qualify `finding`, which is that of `entry`. `name` prefixes an error message. */
export function listImageNotes(entry: Entry, finding: Finding, name: string): string[] {
  const { status, message } = finding;
  const { frame, frames } = entry.diagnosedFrame;
  const isFrameInMessage = status === "ok" && finding.frame_count !== undefined;
  const notes = [
    message && (status === "error" ? translate("result-error", { name, cause: message }) : message),
    frames > 1 && !isFrameInMessage && translate("result-one-frame", { frame: frame + 1, frames }),
    entry.model && translate("result-custom-model", { version: entry.model.card.version }),
    findModelCard(finding)?.research_only && translate("model-card-research-only"),
  ];
  return notes.filter((note) => typeof note === "string");
}

export function ImageNotes({ entry, finding }: { entry: Entry; finding: Finding }): JSX.Element {
  return (
    <>
      {listImageNotes(entry, finding, entry.name).map((note) => (
        <p key={note}>{note}</p>
      ))}
    </>
  );
}

/** Several lesions are numbered as on the image. */
export function LesionMeasurements({ finding: { lesions } }: { finding: Finding }): JSX.Element {
  if (lesions.length < 2) return <p class="measurements">{lesions[0]?.measures.join(" ")}</p>;
  return (
    <ol class="measurements">
      {lesions.map(({ call, measures }, index) => (
        <li key={index}>
          <Badge status="ok" call={call} probability={undefined} /> {measures.join(" ")}
        </li>
      ))}
    </ol>
  );
}
