/** Exports the worklist as CSV, with a row for every image, diagnosed or not. */

import { translate } from "../i18n/translate.ts";
import type { PatientCase } from "../worklist/cases.ts";
import type { Entry } from "../worklist/entry.ts";

type Cell = string | number | undefined;
type Columns = Record<string, (entry: Entry, patientCase: PatientCase) => Cell>;

const COLUMNS: Columns = {
  image: (entry) => entry.number,
  case: (_, patientCase) => patientCase.number,
  reference: (_, patientCase) => patientCase.examination.details.value.reference,
  side: (entry) => entry.side,
  frame: (entry) => entry.diagnosedFrame.frame + 1,
  frames: (entry) => entry.diagnosedFrame.frames,
  status: (entry) => entry.result.value?.finding.status ?? "unread",
  task: (entry) => entry.result.value?.finding.task,
  call: (entry) => entry.result.value?.finding.call,
  probability: (entry) => entry.result.value?.finding.probability?.toFixed(4),
  box: (entry) => entry.result.value?.finding.box?.map(Math.round).join(" "),
  message: (entry) => entry.result.value?.finding.message,
  model: (entry) => entry.result.value?.finding.model,
  opinion: (entry) =>
    entry.opinion.value === "none" ? undefined : translate(`opinion-value-${entry.opinion.value}`),
  note: (entry) => entry.note.value,
  age: (entry) => entry.result.value?.finding.age,
  signs: (entry) => entry.examination.value.details.value.signs.join(" "),
  view: (entry) => entry.view.value,
  lesion: (entry, { lesions }) => lesions.find(({ record }) => record === entry.lesion.value)?.number ?? 1,
  clock: (entry) => entry.lesion.value.details.value.clock,
  nipple_distance_cm: (entry) => entry.lesion.value.details.value.nipple_distance_cm,
  size_mm: (entry) => entry.lesion.value.details.value.size_mm,
  descriptors: (entry) =>
    Object.values(entry.lesion.value.details.value.terms ?? {})
      .filter(Boolean)
      .join(" "),
  category: (entry) => entry.lesion.value.details.value.category,
};

const IDENTIFYING_COLUMNS: Columns = {
  folder: (entry) => entry.directory?.name,
  file: (entry) => entry.name,
  tags: (entry) => entry.identityText,
  date: (entry) => entry.examination.value.details.value.date,
};

/**
 * A spreadsheet runs a cell that starts like a formula, so an apostrophe goes before it. The same goes
 * after a semicolon, tab or line break, where a spreadsheet in another locale starts a new cell.
 */
function escapeCell(value: Cell): string {
  const text = String(value ?? "").replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return `"${text.replaceAll('"', '""')}"`;
}

export function createWorklistCsv(cases: readonly PatientCase[], includesIdentifiers: boolean): Blob {
  const columns = { ...COLUMNS, ...(includesIdentifiers && IDENTIFYING_COLUMNS) };
  const rows = cases.flatMap((patientCase) =>
    patientCase.entries.map((entry) => Object.values(columns).map((getCell) => getCell(entry, patientCase))),
  );
  return createCsv([Object.keys(columns), ...rows]);
}

export function createCsv(rows: Cell[][]): Blob {
  const lines = rows.map((row) => `${row.map(escapeCell).join()}\r\n`);
  // The byte order mark tells Excel that this is UTF-8.
  return new Blob(["\uFEFF", ...lines], { type: "text/csv" });
}
