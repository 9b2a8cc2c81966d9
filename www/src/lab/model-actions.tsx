/** The actions on a trained model: use it, export it, and show its card. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Finding } from "../../generated/engine.js";
import { activeView } from "../app/active-view.ts";
import { Disclosure } from "../components/disclosure.tsx";
import { FilePicker } from "../components/fields.tsx";
import { ScrollRegion } from "../components/table.tsx";
import { loadBackbone } from "../engine/backbones.ts";
import { type Model, registerModel } from "../engine/models.ts";
import { selectModel } from "../engine/selected-model.ts";
import { createCsv } from "../export/csv.ts";
import { downloadFile } from "../export/download.ts";
import { translate } from "../i18n/translate.ts";
import { BackboneStatus } from "../offline/backbone-status.tsx";
import { Badge } from "../result/badge.tsx";
import { ModelCardView } from "../result/model-card.tsx";
import { runLabAction } from "./project/current-project.ts";
import { getLabErrorMessage, runWithWorkerPool } from "./worker-pool.ts";

const MAX_ROWS = 200;

type RowFindings = [string, Finding][];

function formatAdvice(model: Model, finding: Finding): string {
  const advice = model.modelSet.createAdvice(finding);
  return [finding.message, advice?.of_100, advice?.assumed_share, advice?.next_step, advice?.work_up]
    .filter(Boolean)
    .join(" ");
}

/** Runs a tabular model on the rows of a CSV file. */
function TableDiagnosis({ model }: { model: Model }): JSX.Element {
  const rows = useSignal<RowFindings>([]);
  const diagnoseTable = ([file]: File[]): void => {
    if (!file) return;
    const files = new Map([[file.name, { file }]]);
    rows.value = [];
    void runLabAction(async () => {
      rows.value = await runWithWorkerPool({ workerCount: 1, files }, (runOnWorker) =>
        runOnWorker((engine) => engine.diagnoseTable(model.file, file.name)),
      );
    });
  };
  const scoredCount = rows.value.filter(([, { status }]) => status === "ok").length;
  const downloadCsv = (): void => {
    const cells = rows.value.map(([name, { status, call, probability, message }]) => [
      name,
      status,
      call,
      probability?.toFixed(4),
      message,
    ]);
    downloadFile(createCsv([["row", "status", "call", "probability", "message"], ...cells]), "rows", "csv");
  };
  return (
    <>
      <FilePicker label={translate("lab-model-diagnose-table")} isPrimary onPick={diagnoseTable} />
      {rows.value.length > 0 && (
        <div class="table-results">
          <ScrollRegion label={translate("lab-model-rows")}>
            <table>
              <tbody>
                {rows.value.slice(0, MAX_ROWS).map(([name, finding], index) => (
                  <tr key={index}>
                    <th scope="row">{name}</th>
                    <td>
                      <Badge {...finding} />
                    </td>
                    <td class="wrapping secondary">{formatAdvice(model, finding)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </ScrollRegion>
          <p class="actions">
            <button onClick={downloadCsv}>{translate("csv-save")}</button>
            {translate("lab-model-row-counts", {
              count: scoredCount,
              unscored: rows.value.length - scoredCount,
              limit: MAX_ROWS,
            })}
          </p>
        </div>
      )}
    </>
  );
}

export function ModelActions({
  file,
  isRecalibrated,
}: {
  file: Uint8Array;
  isRecalibrated?: boolean;
}): JSX.Element {
  const model = useMemo(() => {
    try {
      return registerModel(file);
    } catch (error) {
      return getLabErrorMessage(error);
    }
  }, [file]);
  if (typeof model === "string") return <p class="warning">{model}</p>;
  const useForDiagnosis = (): void => {
    loadBackbone(model.card.backbone).catch(console.warn);
    selectModel(model).catch(console.warn);
    activeView.value = "room";
  };
  return (
    <>
      <div class="actions">
        {model.card.task === "table" ? (
          <TableDiagnosis model={model} />
        ) : (
          <button class="primary" onClick={useForDiagnosis}>
            {isRecalibrated ? translate("lab-model-use-recalibrated") : translate("lab-model-use")}
          </button>
        )}
        <button onClick={() => downloadFile(new Blob([file.slice()]), model.card.version, "agatha")}>
          {translate("lab-model-export")}
        </button>
      </div>
      <BackboneStatus name={model.card.backbone} />
      <Disclosure title={translate("lab-model-card", { version: model.card.version })}>
        <ModelCardView model={model} />
      </Disclosure>
    </>
  );
}
