import type { JSX } from "preact";
import payload from "virtual:payload";
import { FilePicker } from "../components/fields.tsx";
import { selectedModel } from "../engine/models.ts";
import { translate } from "../i18n/translate.ts";
import { InstallOffer } from "../offline/install.tsx";
import type { SampleImageAsset } from "../offline/payload.ts";
import { TaskSelect } from "../result/task-select.tsx";
import { PageLanguageSelect } from "../settings/language-select.tsx";
import { defaultTask, undoLastChange, undoOffer } from "./entries.ts";
import { importIntoWorklist } from "./import-files.ts";
import { listPickedFiles } from "./input-files.ts";
import { getSampleLabel } from "./sample-labels.ts";

export function ImagePickers(): JSX.Element {
  const importFiles = (files: File[]): void => void importIntoWorklist(listPickedFiles(files));
  return (
    <div class="pickers">
      <FilePicker id="images" label={translate("welcome-pick-images")} isPrimary onPick={importFiles} />
      <FilePicker label={translate("welcome-pick-directory")} isDirectory onPick={importFiles} />
      <FilePicker label={translate("welcome-take-photograph")} isCamera onPick={importFiles} />
      {!selectedModel.value && (
        <TaskSelect
          label={translate("welcome-default-task")}
          task={defaultTask.value}
          onChange={(task) => (defaultTask.value = task)}
        />
      )}
    </div>
  );
}

function importSample({ name, url }: SampleImageAsset): void {
  const open = async (): Promise<File> => new File([await (await fetch(url)).blob()], name);
  void importIntoWorklist([{ path: getSampleLabel(name), open }]);
}

function SampleList(): JSX.Element {
  return (
    <section class="samples">
      <h3>{translate("sample-title")}</h3>
      <ul>
        {payload.samples.map((sample) => (
          <li key={sample.name}>
            <button onClick={() => importSample(sample)}>
              <img src={sample.url} alt="" />
              {getSampleLabel(sample.name)}
            </button>
          </li>
        ))}
      </ul>
      <p class="secondary">{translate("sample-training-note")}</p>
      <p class="secondary">{translate("sample-credit")}</p>
    </section>
  );
}

export function Welcome(): JSX.Element {
  return (
    <main class="welcome">
      <div class="drop-zone">
        <h2>{translate("welcome-title")}</h2>
        <p>{translate("welcome-scope")}</p>
        <button class="primary" onClick={() => document.getElementById("images")?.click()}>
          {translate("welcome-choose")}
        </button>
        <p class="secondary">{translate("welcome-formats")}</p>
        <p>{translate("welcome-privacy")}</p>
      </div>
      {undoOffer.value && <button onClick={undoLastChange}>{undoOffer.value.label}</button>}
      <PageLanguageSelect />
      <InstallOffer />
      {payload.samples.length > 0 && !selectedModel.value && <SampleList />}
    </main>
  );
}
