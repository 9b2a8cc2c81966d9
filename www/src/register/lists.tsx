/** The lists of follow-ups and of examinations. Each row opens its examination's dialog. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { formatPosition } from "../examination/answer.ts";
import { formatDate } from "../i18n/format.ts";
import { translate } from "../i18n/translate.ts";
import { Badge } from "../result/badge.tsx";
import type { StoredLesion, Summary } from "./format.ts";
import { formatOptionalDate, formatOutcome, Reference } from "./labels.tsx";

const PAGE_SIZE = 20;

interface ListProps<Item> {
  title: string;
  items: Item[];
  onSelect: (item: Item) => void;
  renderItem: (item: Item) => ComponentChildren;
}

export function PagedList<Item>({ title, items, onSelect, renderItem }: ListProps<Item>): JSX.Element | null {
  const [rowCount, setRowCount] = useState(PAGE_SIZE);
  if (items.length === 0) return null;
  return (
    <>
      <h3>{translate("register-list-title", { title, count: items.length })}</h3>
      <ul class="register-rows" aria-label={title}>
        {items.slice(0, rowCount).map((item, index) => (
          <li key={index}>
            <button onClick={() => onSelect(item)}>{renderItem(item)}</button>
          </li>
        ))}
      </ul>
      {items.length > rowCount && (
        <button onClick={() => setRowCount(rowCount + 5 * PAGE_SIZE)}>
          {translate("register-show-more")}
        </button>
      )}
    </>
  );
}

export function renderFollowUp({ summary, lesion }: StoredLesion): JSX.Element {
  const { action, due_date: dueDate, position } = lesion;
  return (
    <>
      <strong>
        <Reference summary={summary} />
      </strong>
      <span class="due">
        {dueDate ? translate("answer-due", { date: formatDate(dueDate) }) : translate("register-no-date")}
      </span>
      <span>{formatOutcome(lesion) ?? (action && translate(`rule-action-${action}`))}</span>
      <span class="secondary">{formatPosition(position)}</span>
    </>
  );
}

export function renderExamination(summary: Summary): JSX.Element {
  return (
    <>
      <strong>
        <Reference summary={summary} />
      </strong>
      <span>{formatOptionalDate(summary.date)}</span>
      {summary.lesions.map((lesion) => (
        <span key={lesion.id} class="actions">
          <span class="secondary">{formatPosition(lesion.position)}</span>
          <Badge status="refused" call={lesion.call} probability={undefined} />
          {lesion.progress.outcome && <strong>{formatOutcome(lesion)}</strong>}
        </span>
      ))}
    </>
  );
}
