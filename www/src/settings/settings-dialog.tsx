import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Dialog } from "../components/dialog.tsx";
import { Disclosure } from "../components/disclosure.tsx";
import { Select } from "../components/fields.tsx";
import { IconButton } from "../components/icon.tsx";
import { isEngineCompiled } from "../engine/engine.ts";
import { translate } from "../i18n/translate.ts";
import { InstallOffer } from "../offline/install.tsx";
import { ClinicForm } from "../referral/clinic.tsx";
import { PageLanguageSelect } from "./language-select.tsx";
import { RuleEditor } from "./rule-editor.tsx";
import { areSettingsUnstored, settings, THEMES, updateSettings } from "./settings.ts";

export function SettingsButton(): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <>
      <IconButton icon="settings" label={translate("settings-title")} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={translate("settings-title")} onClose={() => (isOpen.value = false)}>
          <PageLanguageSelect />
          <Select
            label={translate("settings-theme")}
            value={settings.value.theme ?? "system"}
            options={THEMES.map((theme) => [theme, translate(`settings-theme-${theme}`)] as const)}
            onChange={(theme) => updateSettings({ theme })}
          />
          <ClinicForm />
          {isEngineCompiled.value && (
            <Disclosure title={translate("rule-title")}>
              <RuleEditor />
            </Disclosure>
          )}
          <InstallOffer />
          <p class="warning" role="alert">
            {areSettingsUnstored.value && translate("settings-unstored")}
          </p>
        </Dialog>
      )}
    </>
  );
}
