/** The dialog of every export, in which the user previews and selects the data that leave the page. */

import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../components/dialog.tsx";
import { Checkbox, Slider } from "../components/fields.tsx";
import { getErrorMessage } from "../engine/worker-client.ts";
import { ReferenceField } from "../examination/reference-field.tsx";
import { translate } from "../i18n/translate.ts";
import { ReferralDialog } from "../referral/dialog.tsx";
import { cases, type PatientCase, selection } from "../worklist/cases.ts";
import { createSavedCallback, entries, pendingDropCount } from "../worklist/entries.ts";
import { createCaseFile, type PrivacyOptions } from "./case-file.ts";
import { createWorklistCsv } from "./csv.ts";
import { downloadFile } from "./download.ts";
import { MaskedImage } from "./masked-image.tsx";
import { usePrivacyOptions } from "./options.tsx";
import "./export.css";

export const openExport = signal<"report" | "case" | "table" | undefined>(undefined);

function closeDialog(): void {
  openExport.value = undefined;
}

function TableDialog(): JSX.Element {
  const includesIdentifiers = useSignal(false);
  const saveFile = (): void => {
    downloadFile(
      createWorklistCsv(cases.value, includesIdentifiers.value),
      "worklist",
      "csv",
      createSavedCallback(entries.value),
    );
    closeDialog();
  };
  return (
    <Dialog title={translate("csv-title")} onClose={closeDialog}>
      <p>{translate("csv-description")}</p>
      <Checkbox label={translate("privacy-include-identifiers")} checked={includesIdentifiers} />
      <button class="primary" onClick={saveFile}>
        {translate("csv-save")}
      </button>
    </Dialog>
  );
}

function ImagePager({
  patientCase,
  privacy,
}: {
  patientCase: PatientCase;
  privacy: PrivacyOptions;
}): JSX.Element {
  const imageIndex = useSignal(0);
  const total = patientCase.entries.length;
  const entry = patientCase.entries[imageIndex.value];
  const valueText = translate("case-file-image-position", { number: imageIndex.value + 1, total });
  return (
    <div class="pager">
      {entry && <MaskedImage key={entry.number} entry={entry} margins={privacy.margins} />}
      {total > 1 && (
        <Slider
          label={translate("case-file-preview")}
          value={imageIndex}
          max={total - 1}
          step={1}
          valueText={valueText}
        />
      )}
    </div>
  );
}

function CaseDialog({ patientCase }: { patientCase: PatientCase }): JSX.Element {
  const isBusy = useSignal(false);
  const errorMessage = useSignal("");
  const { privacy, privacyFields } = usePrivacyOptions();
  const saveFile = async (): Promise<void> => {
    isBusy.value = true;
    try {
      downloadFile(
        await createCaseFile(patientCase, privacy),
        "case",
        "zip",
        createSavedCallback(patientCase.entries),
      );
      closeDialog();
    } catch (error) {
      errorMessage.value = translate("case-file-not-saved", { cause: getErrorMessage(error) });
    }
    isBusy.value = false;
  };
  const isReading = patientCase.entries.some((entry) => entry.isPending);
  const progressText = isReading ? translate("case-file-reading") : translate("case-file-saving");
  return (
    <Dialog title={translate("case-file-title")} className="export" onClose={closeDialog}>
      <fieldset class="export-options" disabled={isBusy.value}>
        <ReferenceField examination={patientCase.examination} />
        <p>{translate("case-file-description", { count: patientCase.entries.length })}</p>
        {privacyFields}
        <button class="primary" disabled={pendingDropCount.value > 0} onClick={() => void saveFile()}>
          {isBusy.value ? progressText : translate("case-file-submit")}
        </button>
        <p role="alert">{errorMessage.value}</p>
      </fieldset>
      <ImagePager patientCase={patientCase} privacy={privacy} />
    </Dialog>
  );
}

export function ExportDialog(): JSX.Element | null {
  if (!openExport.value) return null;
  if (openExport.value === "table") return <TableDialog />;
  if (!selection.value) return null;
  const { patientCase } = selection.value;
  if (openExport.value === "case") return <CaseDialog patientCase={patientCase} />;
  return <ReferralDialog patientCase={patientCase} onClose={closeDialog} />;
}
