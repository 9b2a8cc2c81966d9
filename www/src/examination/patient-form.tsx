/** The examination's reference, date, age and warning signs. All are optional. */

import type { JSX } from "preact";
import type { WarningSign } from "../../generated/engine.js";
import { PRIVATE_INPUT_PROPS } from "../components/fields.tsx";
import { isValidDate } from "../dates.ts";
import { translate } from "../i18n/translate.ts";
import type { Entry } from "../worklist/entry.ts";
import { AgeField } from "./age-field.tsx";
import { WARNING_SIGNS } from "./lexicon.ts";
import { ReferenceField } from "./reference-field.tsx";
import "./examination.css";

export function PatientForm({ entry }: { entry: Entry }): JSX.Element {
  const examination = entry.examination.value;
  const { date, signs } = examination.details.value;
  const toggleSign = (toggled: WarningSign): void =>
    examination.updateDetails({
      signs: WARNING_SIGNS.filter((sign) => signs.includes(sign) !== (sign === toggled)),
    });
  return (
    <section class="form" aria-labelledby="patient">
      <h3 id="patient">{translate("patient-title")}</h3>
      <ReferenceField examination={examination} />
      <label class="field half">
        <span>{translate("patient-date")}</span>
        <input
          {...PRIVATE_INPUT_PROPS}
          type="date"
          value={date ?? ""}
          // A year that is being typed passes through values such as 0002.
          onChange={({ currentTarget: { value } }) =>
            isValidDate(value) && examination.updateDetails({ date: value })
          }
          onBlur={({ currentTarget: input }) => (input.value = examination.details.value.date ?? "")}
        />
      </label>
      <AgeField entry={entry} />
      <fieldset>
        <legend>{translate("patient-signs")}</legend>
        {WARNING_SIGNS.map((sign) => (
          <label key={sign} class="checkbox">
            <input type="checkbox" checked={signs.includes(sign)} onChange={() => toggleSign(sign)} />
            {translate(`sign-${sign}`)}
          </label>
        ))}
      </fieldset>
    </section>
  );
}
