/** The five published pipelines in the page, each on a small part of a public set. */

import { writeFileSync } from "node:fs";
import { translate } from "../build/messages.ts";
import { expect, getDataPath, readDataFile, runCli, test } from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { createSmallDataset, LabPage } from "./fixtures/lab.ts";

const LESIONS = ["benign", "malignant"];
const PIPELINES = [
  ["wavelet-network", "busi", LESIONS, undefined, "Level-set outline"],
  ["resnet-elm", "idc", ["non_idc", "idc"], "resnet50", "Small patches that passed screening"],
  ["squeezenet-dbn", "breakhis", LESIONS, "squeezenet", "Local contrast (CLAHE)"],
  ["inception-dhdae", "mias", LESIONS, "inception-v4", "Mean-median filter"],
  ["seresnet-bilstm", "idc", ["non_idc", "idc"], "resnet18", "Where the gated network responds"],
] as const;

for (const [recipe, set, labels, backbone, stage] of PIPELINES) {
  test(`${recipe} trains, tunes and then diagnoses offline`, async ({ app, page }) => {
    const [directory, [name]] = createSmallDataset(set, [...labels], 10);
    const lab = await LabPage.open(app);
    await app.waitForOfflineCache();
    await lab.loadDataset(directory);
    await page
      .getByRole("combobox", { name: "Recipe" })
      .selectOption({ label: translate(`recipe-${recipe}`) });
    if (set === "busi" || set === "mias") await page.getByLabel(translate("lab-setup-whole-image")).check();
    await lab.setField(translate("lab-setup-budget"), 4);
    const listFetchedBackbones = () => [
      ...new Set(app.host.requests.flatMap((url) => /backbone-(.*)-\d+-/.exec(url)?.[1] ?? [])),
    ];
    await expect(page.getByText(/a download of [\d.]+ MB/)).toHaveCount(backbone ? 1 : 0);
    expect(listFetchedBackbones()).toEqual([]);
    await auditAccessibility(page, "setup");
    await lab.train();
    expect(listFetchedBackbones()).toEqual(backbone ? [backbone] : []);
    await expect(lab.finishedRun).toContainText(/, 4 trials/);
    const model = await app.clickAndDownload("Export model");

    await app.goOffline();
    await lab.importData(model);
    await expect(page.getByText(/which is on this computer/)).toHaveCount(backbone ? 1 : 0);
    await app.getButton("Use for diagnosis").click();
    const probability = await app.getProbability(await app.diagnoseFiles(readDataFile(`${set}/${name}`)));
    await page.getByText("What the model saw").click();
    await expect(page.getByRole("listitem").filter({ hasText: stage }).locator("canvas")).toBeVisible();
    await page.locator(".stages li").last().scrollIntoViewIfNeeded();
    await auditAccessibility(page, "stages");

    const path = test.info().outputPath("own.agatha");
    writeFileSync(path, model.buffer);
    const finding = JSON.parse(runCli("diagnose", "--json", "--model", path, getDataPath(`${set}/${name}`)));
    expect(finding.probability).toBeCloseTo(probability, 2);
  });
}
