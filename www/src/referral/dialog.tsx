/** The dialog in which a referral is checked, edited and sent. Nothing in it must be filled in. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../components/dialog.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { formatLesionName } from "../examination/answer.ts";
import { CategoryField, TermFields } from "../examination/lesion-form.tsx";
import { ReferenceField } from "../examination/reference-field.tsx";
import { usePrivacyOptions } from "../export/options.tsx";
import { pageLanguage, translate } from "../i18n/translate.ts";
import { LanguageSelect } from "../settings/language-select.tsx";
import { areSettingsUnstored, settings, updateSettings } from "../settings/settings.ts";
import type { LesionGroup, PatientCase } from "../worklist/cases.ts";
import { ReferralActions } from "./actions.tsx";
import { ClinicForm } from "./clinic.tsx";
import { createLetter } from "./content.ts";
import { Draft } from "./draft.ts";
import { LetterPreview } from "./preview.tsx";
import "./referral.css";

function FindingFields({ lesion }: { lesion: LesionGroup }): JSX.Element {
  return (
    <fieldset>
      <legend>{formatLesionName(lesion)}</legend>
      <div class="form">
        <CategoryField lesion={lesion} />
        <TermFields lesion={lesion} />
      </div>
    </fieldset>
  );
}

export function ReferralDialog({
  patientCase,
  onClose,
}: {
  patientCase: PatientCase;
  onClose: () => void;
}): JSX.Element {
  const [draft] = useState(() => new Draft());
  useLayoutEffect(() => () => draft.dispose(), []);
  const { privacy, privacyFields } = usePrivacyOptions();
  const language = settings.value.referral_language ?? pageLanguage.value;
  const letter = createLetter(patientCase, language, privacy);
  return (
    <Dialog title={translate("letter-dialog-title")} className="export referral" onClose={onClose}>
      <div class="export-options">
        <ReferralActions letter={letter} draft={draft} entries={patientCase.entries} />
        <LanguageSelect
          label={translate("letter-language")}
          value={language}
          onChange={(selected) => updateSettings({ referral_language: selected })}
        />
        <ReferenceField examination={patientCase.examination} />
        <div>
          <Disclosure title={translate("letter-edit-findings")}>
            {patientCase.lesions.map((lesion) => (
              <FindingFields key={lesion.record} lesion={lesion} />
            ))}
          </Disclosure>
          <ClinicForm />
          <Disclosure title={translate("letter-edit-privacy")}>{privacyFields}</Disclosure>
        </div>
        {areSettingsUnstored.value && <p role="alert">{translate("settings-unstored")}</p>}
      </div>
      <LetterPreview letter={letter} pictures={draft.pictures} />
    </Dialog>
  );
}
