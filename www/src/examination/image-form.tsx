/** What the clinician states about one image: its patient, its lesion, its view, and an opinion of it. */

import type { JSX } from "preact";
import { PRIVATE_INPUT_PROPS, Select } from "../components/fields.tsx";
import { translate } from "../i18n/translate.ts";
import { TaskSelect } from "../result/task-select.tsx";
import { cases, formatCaseName, type PatientCase } from "../worklist/cases.ts";
import { entries } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import { formatLesionName } from "./answer.ts";
import { ChoiceField } from "./choice-field.tsx";
import { MAMMOGRAM_VIEWS, OPINIONS } from "./lexicon.ts";
import { listMembers, mayJoin, moveToExamination, moveToLesion, setOnePatient } from "./regrouping.ts";

const MAX_NOTE_LENGTH = 600;
/** The patients on offer are this many on each side of the image's own. */
const NEARBY_CASE_COUNT = 15;

/** Joins an image that stands alone with those that came with it, or with the one before it. */
export function GroupingButtons({ entry }: { entry: Entry }): JSX.Element | null {
  const { directory } = entry;
  if (entry.hasStudy || entry.savedResult) return null;
  const previousEntry = entries.value[entries.value.indexOf(entry) - 1];
  // A saved examination is most likely an earlier visit, with its own date.
  const previous = previousEntry?.savedResult ? undefined : previousEntry?.examination.value;
  const isAlone = listMembers(entry.examination.value).length === 1;
  return (
    <div class="grouping">
      {directory?.canBeCase.value && (
        <label class="checkbox">
          <input
            type="checkbox"
            checked={directory.isOnePatient.value}
            onChange={() => setOnePatient(directory, !directory.isOnePatient.value)}
          />
          {directory.name
            ? translate("worklist-one-patient", { name: directory.name })
            : translate("grouping-one-patient", { count: directory.imageCount.value })}
        </label>
      )}
      {previous && isAlone && mayJoin(entry.patientKey, previous) && (
        <button onClick={() => moveToExamination(entry, previous)}>
          {translate("grouping-join-previous")}
        </button>
      )}
    </div>
  );
}

function GroupSelects({ entry, patientCase }: { entry: Entry; patientCase: PatientCase }): JSX.Element {
  const { lesions } = patientCase;
  const caseIndex = cases.value.indexOf(patientCase);
  const nearbyCases = cases.value
    .slice(Math.max(caseIndex - NEARBY_CASE_COUNT, 0), caseIndex + NEARBY_CASE_COUNT + 1)
    .filter(({ examination }) => mayJoin(entry.patientKey, examination));
  const hasOtherImages = patientCase.entries.length > 1;
  // An index past the end stands for a new one.
  const caseNames = [
    ...nearbyCases.map(formatCaseName),
    ...(hasOtherImages ? [translate("grouping-new-patient")] : []),
  ];
  const lesionNames = [
    ...lesions.map((lesion) => formatLesionName({ ...lesion, number: lesion.number ?? 1 })),
    translate("grouping-new-lesion"),
  ];
  return (
    <>
      {caseNames.length > 1 && (
        <Select
          label={translate("grouping-patient")}
          value={nearbyCases.indexOf(patientCase)}
          options={[...caseNames.entries()]}
          onChange={(index) => moveToExamination(entry, nearbyCases[index]?.examination)}
        />
      )}
      {hasOtherImages && (
        <Select
          label={translate("grouping-lesion")}
          value={lesions.findIndex(({ record }) => record === entry.lesion.value)}
          options={[...lesionNames.entries()]}
          onChange={(index) => moveToLesion(entry, lesions[index]?.record)}
        />
      )}
    </>
  );
}

export function ImageForm({ entry, patientCase }: { entry: Entry; patientCase: PatientCase }): JSX.Element {
  const { opinion, note, view } = entry;
  return (
    <section class="form" aria-labelledby="own">
      <h3 id="own">
        {translate("viewer-image", { number: entry.number })} <bdi class="secondary">{entry.name}</bdi>
      </h3>
      <GroupSelects entry={entry} patientCase={patientCase} />
      {(entry.result.value?.finding.task === "mammography" || view.value) && (
        <ChoiceField
          label={translate("view-label")}
          value={view.value}
          values={MAMMOGRAM_VIEWS}
          formatValue={(name) => translate(`view-name-${name}`)}
          onChange={(name) => (view.value = name)}
        />
      )}
      {!entry.model && !entry.savedResult && entry.info.value && (
        <TaskSelect
          label={translate("result-task")}
          task={entry.request.value.task}
          onChange={(task) => void entry.diagnose({ task })}
        />
      )}
      <Select
        label={translate("opinion-label")}
        value={opinion.value}
        options={OPINIONS.map((choice) => [choice, translate(`opinion-value-${choice}`)] as const)}
        onChange={(choice) => (opinion.value = choice)}
      />
      <label class="field">
        <span>{translate("opinion-note")}</span>
        <textarea
          {...PRIVATE_INPUT_PROPS}
          dir="auto"
          rows={2}
          maxLength={MAX_NOTE_LENGTH}
          value={note.value}
          onInput={(event) => (note.value = event.currentTarget.value)}
        />
      </label>
    </section>
  );
}
