import { computed } from "@preact/signals";
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Checkbox } from "../components/fields.tsx";
import { openExport } from "../export/dialog.tsx";
import { translate } from "../i18n/translate.ts";
import {
  cases,
  formatCaseName,
  groupsByCase,
  listedEntries,
  type PatientCase,
  sortsByPriority,
} from "./cases.ts";
import {
  cancelAll,
  cancelledEntries,
  clearWorklist,
  entries,
  hasUnsavedEntries,
  pendingEntryCount,
  resumeAll,
} from "./entries.ts";
import type { Entry } from "./entry.ts";
import { LesionCall } from "./lesion-call.tsx";
import { WorklistRow } from "./row.tsx";
import "./worklist.css";

function WorklistProgress(): JSX.Element | null {
  const total = entries.value.length;
  const pendingCount = pendingEntryCount.value;
  const cancelledCount = cancelledEntries.value.length;
  if (pendingCount === 0 && cancelledCount === 0) return null;
  const label = translate("worklist-progress", { done: total - pendingCount - cancelledCount, total });
  return (
    <div class="progress">
      <span>{label}</span>
      <button onClick={pendingCount > 0 ? cancelAll : resumeAll}>
        {translate(pendingCount > 0 ? "worklist-cancel" : "worklist-resume")}
      </button>
      <progress aria-label={label} max={total} value={total - pendingCount - cancelledCount} />
    </div>
  );
}

function renderRows(entries: readonly Entry[]): JSX.Element[] {
  return entries.map((entry) => <WorklistRow key={entry.number} entry={entry} />);
}

function CaseGroup(patientCase: PatientCase): JSX.Element {
  return (
    <li class="case">
      <h3>
        <bdi>{formatCaseName(patientCase)}</bdi>
      </h3>
      {patientCase.lesions.map((lesion) => (
        <div key={lesion.record}>
          <LesionCall lesion={lesion} />
          <ul>{renderRows(lesion.entries)}</ul>
        </div>
      ))}
    </li>
  );
}

function renderCase(patientCase: PatientCase): JSX.Element | JSX.Element[] {
  return patientCase.entries.length > 1 ? (
    <CaseGroup key={`case ${String(patientCase.number)}`} {...patientCase} />
  ) : (
    renderRows(patientCase.entries)
  );
}

const rows = computed(() =>
  groupsByCase.value ? cases.value.flatMap(renderCase) : renderRows(listedEntries.value),
);

/**
 * Renders the rows as a separate Preact root. When a component re-renders itself, Preact retains its first virtual
 * tree and, through unchanged rows, every later one: 0.5 MB per result for a list of 1,000.
 */
function RowList(): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return undefined;
    const unsubscribe = rows.subscribe((children) => render(children, element));
    return () => {
      unsubscribe();
      render(null, element);
    };
  }, []);
  return <ul ref={list} class="rows" />;
}

function clearIfSaved(): void {
  if (!hasUnsavedEntries.value || confirm(translate("worklist-confirm-discard"))) clearWorklist();
}

export function Worklist(): JSX.Element {
  return (
    <section class="worklist" aria-labelledby="worklist">
      <header>
        <h2 id="worklist">{translate("worklist-title")}</h2>
        {entries.value.length > 1 && (
          <>
            <Checkbox label={translate("worklist-sort-by-priority")} checked={sortsByPriority} />
            <Checkbox label={translate("worklist-group-by-case")} checked={groupsByCase} />
          </>
        )}
        <WorklistProgress />
      </header>
      <RowList />
      <footer>
        <button onClick={() => (openExport.value = "table")}>{translate("csv-open")}</button>
        <button onClick={clearIfSaved}>{translate("worklist-clear")}</button>
      </footer>
    </section>
  );
}
