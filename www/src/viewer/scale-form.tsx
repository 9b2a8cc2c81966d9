/** Turns the ruler, laid between two depth marks, into the picture's scale. */

import { useSignal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import { validateScale } from "../../generated/engine.js";
import { PRIVATE_INPUT_PROPS } from "../components/fields.tsx";
import { getErrorMessage } from "../engine/worker-client.ts";
import type { Span } from "../geometry.ts";
import { translate } from "../i18n/translate.ts";
import type { Entry } from "../worklist/entry.ts";

export function ScaleForm({ entry, ruler }: { entry: Entry; ruler: Span | undefined }): JSX.Element {
  const errorMessage = useSignal("");
  const applyScale = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (!ruler) return;
    const scale = { ...ruler, millimetres: Number(new FormData(event.currentTarget).get("millimetres")) };
    try {
      validateScale(scale);
      errorMessage.value = "";
      void entry.diagnose({ scale });
    } catch (error) {
      errorMessage.value = getErrorMessage(error);
    }
  };
  return (
    <form class="scale-form" onSubmit={applyScale}>
      <label>
        {translate("viewer-scale-label")}{" "}
        <input {...PRIVATE_INPUT_PROPS} name="millimetres" type="number" step="any" required />
      </label>
      <button disabled={!ruler}>{translate("viewer-scale-apply")}</button>
      <span role="alert">{errorMessage.value}</span>
    </form>
  );
}
