/** Sets the vault's passphrase, unlocks the vault, or erases it when the passphrase is forgotten. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../components/dialog.tsx";
import { UserError } from "../errors.ts";
import { translate } from "../i18n/translate.ts";
import { MIN_PASSPHRASE_LENGTH, PassphraseField, readNewPassphrase, SubmitForm } from "./passphrase-form.tsx";
import { createVault, deleteVault, hasVault, isUnlocked, revalidateKey, unlockVault } from "./vault.ts";

type Mode = "create" | "unlock" | "reset";

const PARAGRAPH_IDS = {
  create: ["storage-create-purpose", "storage-create-length", "storage-create-recovery"],
  unlock: ["storage-unlock-purpose"],
  reset: ["storage-reset-warning", "storage-reset-effect"],
} as const;

/** Undefined while the dialog is closed. */
const mode = signal<Mode | undefined>(undefined);
const closeListeners: (() => void)[] = [];

async function selectMode(): Promise<Mode> {
  return (await hasVault()) ? "unlock" : "create";
}

/** Asks for the passphrase if the vault is locked or absent. Returns false if the user closes the dialog instead. */
export async function requestUnlock(): Promise<boolean> {
  if (!isSecureContext) throw new UserError(translate("storage-insecure"));
  if (await revalidateKey()) return true;
  mode.value = await selectMode();
  await new Promise<void>((resolve) => closeListeners.push(resolve));
  return isUnlocked.value;
}

function closeDialog(): void {
  mode.value = undefined;
  for (const listener of closeListeners.splice(0)) listener();
}

async function submitForm(submittedMode: Mode, form: FormData): Promise<void> {
  if (submittedMode === "reset") {
    if (!confirm(translate("storage-reset-confirm"))) return;
    await deleteVault();
    return closeDialog();
  }
  // Another tab may have created or erased the vault since the dialog opened.
  const currentMode = await selectMode();
  if (currentMode !== submittedMode) {
    mode.value &&= currentMode;
    return;
  }
  if (submittedMode === "unlock") await unlockVault(form.get("passphrase") as string);
  else await createVault(readNewPassphrase(form));
  closeDialog();
}

function PassphraseForm({ formMode }: { formMode: Mode }): JSX.Element {
  const resetButton = (
    <button type="button" onClick={() => (mode.value = "reset")}>
      {translate("storage-forgotten")}
    </button>
  );
  return (
    <SubmitForm
      submitLabel={translate(`storage-${formMode}-submit`)}
      isPrimary={formMode !== "reset"}
      onSubmit={(form) => submitForm(formMode, form)}
      otherButtons={formMode === "unlock" && resetButton}
    >
      {PARAGRAPH_IDS[formMode].map((messageId) => (
        <p key={messageId}>{translate(messageId, { count: MIN_PASSPHRASE_LENGTH })}</p>
      ))}
      {formMode !== "reset" && <PassphraseField label={translate("storage-passphrase")} name="passphrase" />}
      {formMode === "create" && <PassphraseField label={translate("storage-repeat")} name="repeated" />}
    </SubmitForm>
  );
}

export function PassphraseDialog(): JSX.Element | null {
  if (!mode.value) return null;
  return (
    <Dialog title={translate(`storage-${mode.value}-title`)} onClose={closeDialog}>
      <PassphraseForm key={mode.value} formMode={mode.value} />
    </Dialog>
  );
}
