/** The ways in which a referral leaves the page. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { downloadFile } from "../export/download.ts";
import { translate } from "../i18n/translate.ts";
import { sleep } from "../timeout.ts";
import { createSavedCallback } from "../worklist/entries.ts";
import type { Entry } from "../worklist/entry.ts";
import { type Draft, PDF_TYPE } from "./draft.ts";
import type { Letter } from "./letter.ts";
import { formatPlainText } from "./plain-text.ts";

const POLL_INTERVAL_MS = 50;

/** Undefined needs no message. */
type Outcome = "share-again" | "share-failed" | "pdf-failed" | "copied" | "copy-failed" | undefined;

function canSharePdf(): boolean {
  return (
    "canShare" in navigator && navigator.canShare({ files: [new File([], "a.pdf", { type: PDF_TYPE })] })
  );
}

async function sharePdf(draft: Draft): Promise<Outcome> {
  const file = await draft.getPdf();
  if (!file) return undefined;
  // The tap expires if the PDF took some seconds. Firefox before 120 does not tell.
  const hasExpired = "userActivation" in navigator && !navigator.userActivation.isActive;
  try {
    await navigator.share({ files: [file] });
    return undefined;
  } catch (error) {
    const name = error instanceof DOMException ? error.name : "";
    if (name === "AbortError") return undefined;
    return name === "NotAllowedError" && hasExpired ? "share-again" : "share-failed";
  }
}

async function savePdf(draft: Draft, entries: Entry[]): Promise<Outcome> {
  const file = await draft.getPdf();
  if (file) downloadFile(file, "referral", "pdf", createSavedCallback(entries));
  return undefined;
}

async function copyText(letter: Letter): Promise<Outcome> {
  try {
    await navigator.clipboard.writeText(formatPlainText(letter));
    return "copied";
  } catch {
    // Plain HTTP has no `navigator.clipboard`.
    return "copy-failed";
  }
}

async function printWhenDrawn(): Promise<Outcome> {
  do await sleep(POLL_INTERVAL_MS);
  while (document.querySelector(".letter [aria-busy=true]"));
  if (document.querySelector(".letter")) print();
  return undefined;
}

export function ReferralActions({
  letter,
  draft,
  entries,
}: {
  letter: Letter;
  draft: Draft;
  entries: Entry[];
}): JSX.Element {
  const status = useSignal<Outcome | "preparing">(undefined);
  useLayoutEffect(() => {
    if (draft.update(letter) && status.peek() !== "preparing") status.value = undefined;
  }, [letter]);
  const runAction = async (action: () => Promise<Outcome>): Promise<void> => {
    if (status.value === "preparing") return;
    status.value = "preparing";
    status.value = await action().catch(() => "pdf-failed" as const);
  };
  const canShare = canSharePdf();
  return (
    <div class="letter-actions">
      {canShare && (
        <button class="primary" onClick={() => void runAction(() => sharePdf(draft))}>
          {translate("letter-share")}
        </button>
      )}
      <button
        class={canShare ? undefined : "primary"}
        onClick={() => void runAction(() => savePdf(draft, entries))}
      >
        {translate("letter-save")}
      </button>
      <button onClick={() => void runAction(() => copyText(letter))}>{translate("letter-copy")}</button>
      <button onClick={() => void runAction(printWhenDrawn)}>{translate("letter-print")}</button>
      <p role="status">{translate(`letter-${status.value ?? "check-images"}`)}</p>
    </div>
  );
}
