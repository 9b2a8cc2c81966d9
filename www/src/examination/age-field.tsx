/** The optional age of the selected image's patient. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { parseAge } from "../../generated/engine.js";
import { PRIVATE_INPUT_PROPS } from "../components/fields.tsx";
import { getErrorMessage } from "../engine/worker-client.ts";
import { translate } from "../i18n/translate.ts";
import type { Entry } from "../worklist/entry.ts";

/** Key it by the examination, so that unfinished text never moves to another patient. */
export function AgeField({ entry }: { entry: Entry }): JSX.Element {
  /** Text that is being typed, or that is not a valid age. */
  const draft = useSignal<string | undefined>(undefined);
  const errorMessage = useSignal("");
  const examination = entry.examination.value;
  const taggedAge = entry.info.value?.metadata.age;

  const applyText = (text: string, isCommitted: boolean): void => {
    // A single digit is most likely the start of a higher age.
    const isAgeText = text.trim().length > (isCommitted ? 0 : 1);
    try {
      examination.updateDetails({ age: isAgeText ? parseAge(text) : undefined });
      errorMessage.value = "";
      draft.value = isCommitted ? undefined : text;
    } catch (error) {
      examination.updateDetails({ age: undefined });
      errorMessage.value = getErrorMessage(error);
      draft.value = text;
    }
  };
  const savedAge = entry.savedResult && entry.result.value?.finding.age;
  const hint = entry.savedResult
    ? savedAge !== examination.age.value && translate("result-age-unused")
    : taggedAge !== undefined && translate("result-age-tagged", { age: taggedAge });
  return (
    <>
      <label class="field half">
        <span>{translate("result-age-label")}</span>
        <input
          {...PRIVATE_INPUT_PROPS}
          inputMode="numeric"
          maxLength={5}
          placeholder={taggedAge?.toString()}
          value={draft.value ?? examination.age.value ?? ""}
          aria-describedby="age-description"
          aria-invalid={errorMessage.value !== ""}
          onInput={(event) => applyText(event.currentTarget.value, false)}
          onChange={(event) => applyText(event.currentTarget.value, true)}
          onBlur={(event) => applyText(event.currentTarget.value, true)}
        />
      </label>
      <small id="age-description" class={errorMessage.value ? "invalid" : "secondary"} aria-live="polite">
        {errorMessage.value || hint}
      </small>
    </>
  );
}
