import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatViewLabel } from "../examination/hanging.tsx";
import { translate } from "../i18n/translate.ts";
import { Badge } from "../result/badge.tsx";
import { Thumbnail } from "../viewer/thumbnail.tsx";
import { moveSelection } from "./cases.ts";
import { selectedEntry } from "./entries.ts";
import type { Entry } from "./entry.ts";

const KEY_OFFSETS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity };

/** The list is one stop for the Tab key, and the arrow keys move within it. */
function handleKeyDown(event: KeyboardEvent): void {
  const offset = KEY_OFFSETS[event.key];
  if (!offset) return;
  event.preventDefault();
  moveSelection(offset);
}

/** Scrolls only the list, since on a phone `scrollIntoView` would scroll the image off screen. */
function scrollToRow(row: HTMLElement): void {
  if (document.activeElement?.classList.contains("row")) row.focus();
  const list = row.closest(".rows");
  if (!list) return;
  const rowBounds = row.getBoundingClientRect();
  const listBounds = list.getBoundingClientRect();
  list.scrollTop +=
    Math.min(rowBounds.top - listBounds.top, 0) + Math.max(rowBounds.bottom - listBounds.bottom, 0);
}

function selectEntry(entry: Entry): void {
  selectedEntry.value = entry;
  document.querySelector(".viewer")?.scrollIntoView({ block: "nearest" });
}

export function WorklistRow({ entry }: { entry: Entry }): JSX.Element {
  const isSelected = useComputed(() => selectedEntry.value === entry).value;
  const result = entry.result.value;
  const state = entry.state.value;
  const opinion = entry.opinion.value;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isSelected && button.current) scrollToRow(button.current);
  }, [isSelected]);
  return (
    <li
      data-status={result?.finding.status}
      data-probability={result?.finding.probability}
      data-backend={result?.backend}
    >
      <button
        ref={button}
        class="row"
        aria-current={isSelected}
        tabIndex={isSelected ? 0 : -1}
        onClick={() => selectEntry(entry)}
        onKeyDown={handleKeyDown}
      >
        <span class="number">
          <Thumbnail entry={entry} />
          {entry.number}
        </span>
        <bdi class="name">{entry.name}</bdi>
        {result?.finding.task && (
          <span class="kind secondary">
            {formatViewLabel(entry) ?? translate(`task-short-${result.finding.task}`)}
          </span>
        )}
        {state === "done" ? (
          result && <Badge {...result.finding} />
        ) : (
          <span class="secondary">{translate(`entry-state-${state}`)}</span>
        )}
        {result?.finding.status === "error" && <span class="secondary">{result.finding.message}</span>}
        {opinion !== "none" && (
          <span class="secondary">
            {translate("opinion-summary", { opinion: translate(`opinion-value-${opinion}`) })}
          </span>
        )}
      </button>
    </li>
  );
}
