/** The clinic's details, which head every referral. */

import type { JSX } from "preact";
import { Disclosure } from "../components/disclosure.tsx";
import { PRIVATE_INPUT_PROPS } from "../components/fields.tsx";
import { translate } from "../i18n/translate.ts";
import { type Settings, settings, updateSettings } from "../settings/settings.ts";

export const CLINIC_KEYS = ["name", "contact", "clinician", "destination"] as const;
const MAX_LENGTH = 200;

export function getClinic(): NonNullable<Settings["clinic"]> {
  return settings.value.clinic ?? { name: "", contact: "", clinician: "", destination: "" };
}

export function ClinicForm(): JSX.Element {
  return (
    <Disclosure title={translate("letter-edit-clinic")}>
      <div class="form">
        {CLINIC_KEYS.map((key) => (
          <label key={key} class="field">
            <span>{translate(`letter-clinic-${key}`)}</span>
            <input
              {...PRIVATE_INPUT_PROPS}
              dir="auto"
              maxLength={MAX_LENGTH}
              value={getClinic()[key]}
              onInput={(event) =>
                updateSettings({ clinic: { ...getClinic(), [key]: event.currentTarget.value } })
              }
            />
          </label>
        ))}
        <p class="secondary">{translate("letter-clinic-hint")}</p>
      </div>
    </Disclosure>
  );
}
