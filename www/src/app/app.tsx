import type { JSX } from "preact";
import { ToggleButton } from "../components/fields.tsx";
import { pendingBackbones } from "../engine/backbones.ts";
import { selectedModel } from "../engine/models.ts";
import { selectionState, selectModel } from "../engine/selected-model.ts";
import { canHang, Hanging, showsHanging } from "../examination/hanging.tsx";
import { ExportDialog, openExport } from "../export/dialog.tsx";
import { DownloadConfirmation } from "../export/download-confirmation.tsx";
import { LAB_LANGUAGES } from "../i18n/languages.ts";
import { pageLanguage, translate } from "../i18n/translate.ts";
import { LabView } from "../lab/lab.tsx";
import { PlaintextBanner } from "../lab/project/storage-controls.tsx";
import { LearnView } from "../learn/learn.tsx";
import { BackboneStatus } from "../offline/backbone-status.tsx";
import { erasureState } from "../offline/erase.ts";
import { ErasureStatus } from "../offline/erasure-status.tsx";
import { RegisterView } from "../register/register.tsx";
import { RegisterBanner } from "../register/save-controls.tsx";
import { ActionBar } from "../result/action-bar.tsx";
import { ResultPanel } from "../result/result.tsx";
import { SettingsButton } from "../settings/settings-dialog.tsx";
import { PassphraseDialog } from "../storage/passphrase-dialog.tsx";
import { Viewer } from "../viewer/viewer.tsx";
import { selection } from "../worklist/cases.ts";
import { importNotice } from "../worklist/entries.ts";
import { ImagePickers, Welcome } from "../worklist/welcome.tsx";
import { Worklist } from "../worklist/worklist.tsx";
import { activeView, VIEWS } from "./active-view.ts";
import { Help } from "./help.tsx";
import { StartupBanner, StatusBar } from "./status.tsx";
import "./app.css";

function ReadingView(): JSX.Element {
  if (!selection.value) return <Welcome />;
  const { entry, patientCase } = selection.value;
  const hasHanging = canHang(patientCase.entries);
  return (
    <main class="reading-view">
      <Worklist />
      <section class="viewer" aria-label={translate("viewer-title")}>
        {hasHanging && (
          <div class="toolbar">
            <ToggleButton label={translate("view-hanging")} pressed={showsHanging} />
          </div>
        )}
        {hasHanging && showsHanging.value ? (
          <Hanging entries={patientCase.entries} />
        ) : (
          <Viewer key={entry} entry={entry} />
        )}
      </section>
      <section class="result" aria-labelledby="result">
        <ResultPanel key={entry} {...selection.value} />
        <ActionBar entry={entry} />
      </section>
    </main>
  );
}

function Navigation(): JSX.Element {
  return (
    <nav aria-label={translate("app-navigation")}>
      {VIEWS.map((name) => (
        <a key={name} href={`#${name}`} aria-current={name === activeView.value ? "page" : undefined}>
          {translate(`view-${name}`)}
        </a>
      ))}
    </nav>
  );
}

function CustomModelBanner(): JSX.Element | null {
  const model = selectedModel.value;
  const state = selectionState.value;
  const isLost = state === "lost";
  if (!(model ?? isLost) || activeView.value !== "room") return null;
  return (
    <div class="banner">
      {model && <strong>{translate("app-custom-model", { version: model.card.version })}</strong>}
      {isLost && <strong role="alert">{translate("app-custom-model-lost")}</strong>}
      {state === "unstored" && <span role="alert">{translate("app-custom-model-unstored")}</span>}
      <button onClick={() => void selectModel(undefined).catch(console.warn)}>
        {translate("app-use-shipped-models")}
      </button>
      {model && pendingBackbones.value.length > 0 && <BackboneStatus name={model.card.backbone} />}
    </div>
  );
}

export function App(): JSX.Element {
  if (erasureState.value) return <ErasureStatus state={erasureState.value} />;
  const ActiveView = { room: ReadingView, register: RegisterView, lab: LabView, learn: LearnView }[
    activeView.value
  ];
  const isUntranslated =
    ["lab", "learn"].includes(activeView.value) && !LAB_LANGUAGES.includes(pageLanguage.value);
  return (
    <>
      <div class="app">
        <header>
          <div class="top-bar">
            <h1>{translate("app-name")}</h1>
            <Navigation />
            <p class="secondary">{translate("app-purpose")}</p>
            {activeView.value === "room" && <ImagePickers />}
            <div class="tools">
              <SettingsButton />
              <Help />
            </div>
          </div>
          <StartupBanner />
          <CustomModelBanner />
          <PlaintextBanner />
          <RegisterBanner />
          <DownloadConfirmation />
          <p class="banner" role="alert">
            {importNotice.value || null}
          </p>
        </header>
        <div class="view" {...(isUntranslated && { lang: "en", dir: "ltr" })}>
          <ActiveView />
        </div>
        <StatusBar />
      </div>
      {openExport.value !== "report" && <p class="print-notice">{translate("report-print-notice")}</p>}
      <ExportDialog />
      <PassphraseDialog />
    </>
  );
}
