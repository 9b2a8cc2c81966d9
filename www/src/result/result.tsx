/** The panel beside the image: the answer first, then the examination, and details on request. */

import type { JSX } from "preact";
import { Disclosure } from "../components/disclosure.tsx";
import { startupState } from "../engine/engine.ts";
import { findModel } from "../engine/models.ts";
import { findDecidingEntry, formatLesionName, getAnswer } from "../examination/answer.ts";
import { GroupingButtons, ImageForm } from "../examination/image-form.tsx";
import { LesionForm } from "../examination/lesion-form.tsx";
import { PatientForm } from "../examination/patient-form.tsx";
import { ViewStrip } from "../examination/view-strip.tsx";
import { openExport } from "../export/dialog.tsx";
import { translate } from "../i18n/translate.ts";
import { Comparison } from "../register/comparison.tsx";
import { ReferenceSuggestion } from "../register/save-controls.tsx";
import type { LesionGroup, PatientCase } from "../worklist/cases.ts";
import { removeEntry, selectedEntry } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import { AnswerCard } from "./answer-card.tsx";
import { hasDescriptors, SuggestedDescriptors } from "./descriptors.tsx";
import { EntryIntermediates, FileDetails } from "./details.tsx";
import { Evidence } from "./evidence.tsx";
import { ImageNotes, LesionMeasurements } from "./image-notes.tsx";
import { ModelCardView } from "./model-card.tsx";
import { OtherLesions } from "./other-lesions.tsx";
import { RequestOptions } from "./request-options.tsx";
import "./result.css";

interface Props {
  entry: Entry;
  patientCase: PatientCase;
  lesion: LesionGroup;
}

function PendingResult({ entry }: { entry: Entry }): JSX.Element {
  const state = entry.state.value;
  if (state === "cancelled")
    return <button onClick={() => void entry.diagnose()}>{translate("result-diagnose")}</button>;
  const isDownloading = startupState.value === "downloading";
  return (
    <p class="call pending">
      {isDownloading ? translate("result-after-download") : translate(`entry-state-${state}`)}
    </p>
  );
}

function ImageDetails({ entry }: { entry: Entry }): JSX.Element {
  const finding = entry.result.value?.finding;
  const info = entry.info.value;
  const model = findModel(finding);
  return (
    <>
      {finding && hasDescriptors(finding) && (
        <Disclosure title={translate("result-descriptors")}>
          <SuggestedDescriptors finding={finding} />
        </Disclosure>
      )}
      {model && (
        <Disclosure title={translate("model-card-title")}>
          <ModelCardView model={model} />
        </Disclosure>
      )}
      {model && finding?.status === "ok" && !entry.savedResult && (
        <Disclosure title={translate("result-intermediates")}>
          <EntryIntermediates key={entry.imageResult.value} entry={entry} />
        </Disclosure>
      )}
      {info && (
        <Disclosure title={translate("file-title")}>
          <FileDetails info={info} />
        </Disclosure>
      )}
    </>
  );
}

function formatTitle({ entry, lesion }: Props): string {
  const task = entry.result.value?.finding.task;
  const title = task ? translate(`task-${task}`) : translate("result-title");
  return (entry.side ?? lesion.number) ? `${title} · ${formatLesionName(lesion)}` : title;
}

export function ResultPanel(props: Props): JSX.Element {
  const { entry, patientCase, lesion } = props;
  const finding = entry.result.value?.finding;
  const answer = getAnswer(lesion);
  const decidingEntry = findDecidingEntry(lesion);
  return (
    <div class="scroll">
      <h2 id="result">{formatTitle(props)}</h2>
      <div class="finding" aria-live="polite">
        {finding ? <AnswerCard lesion={lesion} status={finding.status} /> : <PendingResult entry={entry} />}
        {finding && answer.case.has_disagreement && decidingEntry && decidingEntry !== entry && (
          <button onClick={() => (selectedEntry.value = decidingEntry)}>
            {translate("answer-show-deciding", { number: decidingEntry.number })}
          </button>
        )}
        <OtherLesions lesions={patientCase.lesions.filter((other) => other !== lesion)} />
        {finding && <ImageNotes entry={entry} finding={finding} />}
        {entry.savedResult && <p class="hint">{translate("result-from-case-file")}</p>}
      </div>
      <ReferenceSuggestion examination={patientCase.examination} />
      <GroupingButtons entry={entry} />
      {!entry.savedResult && entry.info.value && (
        <RequestOptions entry={entry} finding={entry.imageResult.value?.finding} />
      )}
      {finding && (answer.case.call ?? answer.referral) && (
        <Disclosure title={translate("evidence-title")}>
          <Evidence lesion={lesion} />
        </Disclosure>
      )}
      <ViewStrip entry={entry} patientCase={patientCase} />
      <PatientForm key={patientCase.examination} entry={entry} />
      <LesionForm key={lesion.record} lesion={lesion}>
        {finding && <LesionMeasurements finding={finding} />}
        {finding?.lesions[0]?.dimensions?.in_mm === false && !entry.savedResult && (
          <p class="secondary">{translate("result-scale-hint")}</p>
        )}
      </LesionForm>
      <Comparison entry={entry} lesion={lesion} />
      <ImageForm entry={entry} patientCase={patientCase} />
      <ImageDetails entry={entry} />
      <p class="actions">
        <button onClick={() => (openExport.value = "case")}>{translate("case-file-open")}</button>
        <button onClick={() => removeEntry(entry)}>{translate("worklist-remove")}</button>
      </p>
    </div>
  );
}
