/** The parts of a form that asks for a passphrase. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { PRIVATE_INPUT_PROPS } from "../components/fields.tsx";
import { UserError } from "../errors.ts";
import { translate } from "../i18n/translate.ts";
import { describeStorageError } from "./errors.ts";

/** In code points. A copied vault can be attacked offline, so a short passphrase protects nothing. */
export const MIN_PASSPHRASE_LENGTH = 12;

/** Returns the field `passphrase`. Throws a `UserError` if it is too short, or differs from the field `repeated`. */
export function readNewPassphrase(form: FormData): string {
  const passphrase = form.get("passphrase") as string;
  if (Array.from(passphrase).length < MIN_PASSPHRASE_LENGTH)
    throw new UserError(translate("storage-too-short", { count: MIN_PASSPHRASE_LENGTH }));
  if (passphrase !== form.get("repeated")) throw new UserError(translate("storage-mismatch"));
  return passphrase;
}

export function PassphraseField({ label, name }: { label: string; name: string }): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...PRIVATE_INPUT_PROPS}
        type="password"
        name={name}
        required
        autofocus={name === "passphrase"}
      />
    </label>
  );
}

interface SubmitFormProps {
  submitLabel: string;
  isPrimary: boolean;
  /** Its error is shown in the form. */
  onSubmit: (form: FormData) => Promise<void>;
  otherButtons?: ComponentChildren;
  children: ComponentChildren;
}

export function SubmitForm(props: SubmitFormProps): JSX.Element {
  const isBusy = useSignal(false);
  const errorMessage = useSignal("");
  const handleSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    isBusy.value = true;
    errorMessage.value = "";
    props
      .onSubmit(new FormData(event.currentTarget))
      .catch((error: unknown) => (errorMessage.value = describeStorageError(error)))
      .finally(() => (isBusy.value = false));
  };
  return (
    <form class="passphrase" onSubmit={handleSubmit}>
      {props.children}
      <p class="warning" role="alert">
        {errorMessage.value || null}
      </p>
      <p class="actions">
        <button class={props.isPrimary ? "primary" : undefined} disabled={isBusy.value}>
          {props.submitLabel}
        </button>
        {props.otherButtons}
        {isBusy.value && <progress aria-label={translate("storage-busy")} />}
      </p>
    </form>
  );
}
