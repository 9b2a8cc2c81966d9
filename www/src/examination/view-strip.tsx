/** Thumbnails of an examination's images, and a picker for further ones. */

import type { JSX } from "preact";
import { FilePicker } from "../components/fields.tsx";
import { translate } from "../i18n/translate.ts";
import { CallIcon } from "../result/badge.tsx";
import { Thumbnail } from "../viewer/thumbnail.tsx";
import type { PatientCase } from "../worklist/cases.ts";
import { selectedEntry } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import { importIntoWorklist } from "../worklist/import-files.ts";
import { listPickedFiles } from "../worklist/input-files.ts";
import { formatViewLabel } from "./hanging.tsx";

/** The worklist has the others. */
const MAX_THUMBNAILS = 24;

function ViewButton({ entry }: { entry: Entry }): JSX.Element {
  const finding = entry.result.value?.finding;
  const kind = finding && (finding.call ?? finding.status);
  return (
    <button aria-current={entry === selectedEntry.value} onClick={() => (selectedEntry.value = entry)}>
      <Thumbnail entry={entry} />
      <span>{formatViewLabel(entry) ?? translate("viewer-image", { number: entry.number })}</span>
      <span class="badge">
        {kind && <CallIcon kind={kind} />}
        {kind ? translate(`call-${kind}`) : translate(`entry-state-${entry.state.value}`)}
      </span>
    </button>
  );
}

export function ViewStrip({
  entry,
  patientCase: { entries },
}: {
  entry: Entry;
  patientCase: PatientCase;
}): JSX.Element {
  const start = MAX_THUMBNAILS * Math.floor(entries.indexOf(entry) / MAX_THUMBNAILS);
  const shown = entries.length > 1 ? entries.slice(start, start + MAX_THUMBNAILS) : [];
  const addViews = (files: File[]): void => void importIntoWorklist(listPickedFiles(files), entry);
  return (
    <div class="view-strip" role="group" aria-label={translate("view-strip")}>
      {shown.map((member) => (
        <ViewButton key={member.id} entry={member} />
      ))}
      <FilePicker label={translate("view-add")} onPick={addViews} />
    </div>
  );
}
