/** One stored examination: its lesions, their outcomes, and what can be done with it. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../components/dialog.tsx";
import { FilePicker, PRIVATE_INPUT_PROPS } from "../components/fields.tsx";
import { getToday, isValidDate } from "../dates.ts";
import { formatPosition } from "../examination/answer.ts";
import { ChoiceField } from "../examination/choice-field.tsx";
import { formatDate } from "../i18n/format.ts";
import { translate } from "../i18n/translate.ts";
import { Badge } from "../result/badge.tsx";
import { isFollowUpOpen, laterExaminations, updateProgress } from "./follow-ups.ts";
import { type Outcome, OUTCOMES, type Progress, type StoredLesion, type Summary } from "./format.ts";
import { formatOptionalDate, formatSize, Reference } from "./labels.tsx";
import { openExamination, startFollowUp } from "./open.ts";
import { pendingWriteCount, registerNotice, runRegisterAction, writeToStore } from "./session.ts";

function LesionProgress({ stored }: { stored: StoredLesion }): JSX.Element {
  const { id, position, call, action, due_date: dueDate, size, progress } = stored.lesion;
  // Shown until it is written, so that a control does not jump back meanwhile.
  const [pendingProgress, setPendingProgress] = useState<Progress>();
  const { outcome, done_date: doneDate } = pendingProgress ?? progress;
  const later = laterExaminations.value.get(id);
  const update = (change: Omit<Progress, "updated_at">): void => {
    const changed = { ...(pendingProgress ?? progress), ...change };
    setPendingProgress(changed);
    void runRegisterAction(() => updateProgress(stored, change)).then(() =>
      setPendingProgress((current) => (current === changed ? undefined : current)),
    );
  };
  const setOutcome = (kind: Outcome | undefined): void =>
    update({ outcome: kind && { kind, date: outcome?.date ?? getToday() }, done_date: undefined });
  return (
    <section class="form" aria-labelledby={id} aria-busy={pendingProgress !== undefined}>
      <h3 id={id}>{formatPosition(position)}</h3>
      <p class="actions">
        <Badge status="refused" call={call} probability={undefined} />
        <span class="secondary">{formatSize(size)}</span>
      </p>
      {action && (
        <p>
          <strong>{translate(`rule-action-${action}`)}</strong>
          {dueDate && ` · ${translate("answer-due", { date: formatDate(dueDate) })}`}
        </p>
      )}
      {later && <p>{translate("register-followed", { date: formatOptionalDate(later.date) })}</p>}
      <ChoiceField
        label={translate("register-outcome")}
        value={outcome?.kind}
        values={OUTCOMES}
        formatValue={(kind) => translate(`register-outcome-${kind}`)}
        onChange={setOutcome}
      />
      {outcome && (
        <label class="field">
          <span>{translate("register-outcome-date")}</span>
          <input
            {...PRIVATE_INPUT_PROPS}
            type="date"
            value={outcome.date}
            onChange={({ currentTarget: { value: date } }) =>
              isValidDate(date) && update({ outcome: { ...outcome, date } })
            }
          />
        </label>
      )}
      {(isFollowUpOpen(stored) || progress.done_date) && (
        <label class="checkbox">
          <input
            type="checkbox"
            checked={Boolean(doneDate)}
            onChange={() => update({ done_date: doneDate ? undefined : getToday() })}
          />
          {doneDate
            ? translate("register-done-on", { date: formatDate(doneDate) })
            : translate("register-done")}
        </label>
      )}
    </section>
  );
}

function deleteExamination({ id }: Summary): void {
  if (!confirm(translate("register-confirm-delete"))) return;
  void runRegisterAction(() => writeToStore((store) => store.commit([{ id, apply: () => ({}) }])));
}

export function RecordDialog({ summary, onClose }: { summary: Summary; onClose: () => void }): JSX.Element {
  useEffect(() => void (registerNotice.value = ""), []);
  return (
    <Dialog title={translate("register-examination")} className="register-record" onClose={onClose}>
      <p>
        <strong>
          <Reference summary={summary} />
        </strong>
        {` · ${formatOptionalDate(summary.date)}`}
      </p>
      {summary.notes && <p dir="auto">{summary.notes}</p>}
      <p class="actions">
        <button class="primary" onClick={() => void runRegisterAction(() => openExamination(summary))}>
          {translate("register-open")}
        </button>
        {summary.reference && (
          <FilePicker
            label={translate("register-start-follow-up")}
            onPick={(files) => void runRegisterAction(() => startFollowUp(summary, files))}
          />
        )}
      </p>
      {summary.lesions.map((lesion) => (
        <LesionProgress key={lesion.id} stored={{ summary, lesion }} />
      ))}
      <p class="warning" role="alert">
        {registerNotice.value || null}
      </p>
      <p class="actions">
        <button disabled={pendingWriteCount.value > 0} onClick={() => deleteExamination(summary)}>
          {translate("register-delete")}
        </button>
      </p>
    </Dialog>
  );
}
