import type { JSX } from "preact";
import type { Language } from "../../generated/engine.js";
import { Select } from "../components/fields.tsx";
import { LANGUAGE_NAMES, LANGUAGES } from "../i18n/languages.ts";
import { pageLanguage, selectLanguage, translate } from "../i18n/translate.ts";

export function LanguageSelect(props: {
  label: string;
  value: Language;
  onChange: (language: Language) => void;
}): JSX.Element {
  return <Select {...props} options={LANGUAGES.map((code) => [code, LANGUAGE_NAMES[code]] as const)} />;
}

export function PageLanguageSelect(): JSX.Element {
  return (
    <LanguageSelect
      label={translate("settings-language")}
      value={pageLanguage.value}
      onChange={selectLanguage}
    />
  );
}
