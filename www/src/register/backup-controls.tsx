/** The buttons and dialogs that save and restore a backup. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../components/dialog.tsx";
import { FilePicker } from "../components/fields.tsx";
import { downloadFile } from "../export/download.ts";
import { translate } from "../i18n/translate.ts";
import {
  MIN_PASSPHRASE_LENGTH,
  PassphraseField,
  readNewPassphrase,
  SubmitForm,
} from "../storage/passphrase-form.tsx";
import { createBackup, restoreBackup } from "./backup.ts";
import { registerNotice, runWithStore, summaries, writeToStore } from "./session.ts";

async function saveBackup(form: FormData): Promise<string> {
  const passphrase = readNewPassphrase(form);
  const { file, count, damagedCount } = await runWithStore((store) => createBackup(store, passphrase));
  downloadFile(file, "register", "backup");
  const message = translate("register-backup-made", { count });
  return damagedCount
    ? `${message} ${translate("register-backup-incomplete", { count: damagedCount })}`
    : message;
}

async function restoreFile(file: File, form: FormData): Promise<string> {
  const passphrase = form.get("passphrase") as string;
  const count = await writeToStore((store) => restoreBackup(store, file, passphrase));
  return translate("register-restore-done", { count });
}

export function BackupControls(): JSX.Element {
  /** The file to restore, or `backup` to make one. */
  const request = useSignal<File | "backup" | undefined>(undefined);
  const closeDialog = (): void => void (request.value = undefined);
  const current = request.value;
  const kind = current === "backup" ? "backup" : "restore";
  const submitForm = async (form: FormData): Promise<void> => {
    registerNotice.value = await (current instanceof File ? restoreFile(current, form) : saveBackup(form));
    closeDialog();
  };
  return (
    <section class="card" aria-labelledby="backup">
      <h2 id="backup">{translate("register-backup-heading")}</h2>
      <p>{translate("register-backup-advice")}</p>
      <p class="actions">
        {Boolean(summaries.value?.length) && (
          <button onClick={() => (request.value = "backup")}>{translate("register-backup-open")}</button>
        )}
        <FilePicker label={translate("register-restore-open")} onPick={([file]) => (request.value = file)} />
      </p>
      {current && (
        <Dialog title={translate(`register-${kind}-title`)} onClose={closeDialog}>
          <SubmitForm submitLabel={translate(`register-${kind}-submit`)} isPrimary onSubmit={submitForm}>
            <p>{translate(`register-${kind}-purpose`)}</p>
            {kind === "backup" && (
              <p>{translate("storage-create-length", { count: MIN_PASSPHRASE_LENGTH })}</p>
            )}
            <PassphraseField label={translate("register-backup-passphrase")} name="passphrase" />
            {kind === "backup" && <PassphraseField label={translate("storage-repeat")} name="repeated" />}
          </SubmitForm>
        </Dialog>
      )}
    </section>
  );
}
