import type { JSX } from "preact";
import { PRIVATE_INPUT_PROPS } from "../components/fields.tsx";
import { translate } from "../i18n/translate.ts";
import type { Examination } from "./examination.ts";

const MAX_REFERENCE_LENGTH = 80;

export function ReferenceField({ examination }: { examination: Examination }): JSX.Element {
  return (
    <label class="field">
      <span>{translate("patient-reference")}</span>
      <input
        {...PRIVATE_INPUT_PROPS}
        dir="auto"
        maxLength={MAX_REFERENCE_LENGTH}
        value={examination.details.value.reference}
        onInput={(event) => examination.updateDetails({ reference: event.currentTarget.value })}
      />
    </label>
  );
}
