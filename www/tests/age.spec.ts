/** The patient's age in the page, with a model that the command trains here on phantoms. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type AppPage, createUpload, expect, runCli, test, type Upload } from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { createAgedPhantom, trainAgeModel } from "./fixtures/age-model.ts";
import { LabPage } from "./fixtures/lab.ts";

let modelPath: string;

test.beforeAll(() => {
  modelPath = trainAgeModel(join(test.info().project.outputDir, "age-model"));
});

function createScan(name: string, tags: Parameters<typeof createAgedPhantom>[1] = {}): Upload {
  return createUpload(name, createAgedPhantom(100, tags));
}

async function selectAgeModel(app: AppPage): Promise<void> {
  const lab = await LabPage.open(app);
  await lab.importData(createUpload("age.agatha", readFileSync(modelPath)));
  await app.getButton("Use for diagnosis").click();
  await expect(app.page.getByText("New images are read with your own model")).toBeVisible();
}

function diagnoseWithCli({ buffer }: Upload, ...options: string[]): number {
  mkdirSync(test.info().outputDir, { recursive: true });
  const path = test.info().outputPath("scan.dcm");
  writeFileSync(path, buffer);
  return JSON.parse(runCli("diagnose", path, "--model", modelPath, "--json", ...options)).probability;
}

test("a typed age updates the result with no inference, and is saved with its case", async ({
  app,
  page,
}) => {
  await selectAgeModel(app);
  const scan = createScan("a");
  const imageProbability = await app.getProbability(await app.diagnoseFiles(scan));
  await expect(app.resultPanel.getByRole("heading", { name: "Uncertain" })).toBeVisible();
  await app.blockInferenceWorkers();

  const ageField = page.getByLabel("Patient's age");
  await ageField.pressSequentially("8");
  expect(await app.getProbability()).toBe(imageProbability);
  await ageField.pressSequentially("00");
  await expect(app.resultPanel).toContainText('from 1 to 120, and "800" is not');
  expect(await app.getProbability()).toBe(imageProbability);
  await auditAccessibility(page, "invalid age");

  await ageField.press("Backspace");
  await expect(app.resultPanel.getByRole("heading", { name: "Suspicious" })).toBeVisible();
  await expect(app.resultPanel).toContainText("adjusted for age 80");
  const adjustedProbability = await app.getProbability();
  expect(adjustedProbability).toBeCloseTo(diagnoseWithCli(scan, "--age", "80"), 2);

  await app.getButton("Save case…").click();
  const saved = await app.clickAndDownload("Save case file");
  await app.open();
  expect(await app.getProbability(await app.diagnoseFiles(saved))).toBe(adjustedProbability);
  await expect(ageField).toHaveValue("80");
});

test("an age applies to its whole case, overrides the tags, and reaches no other patient", async ({
  app,
  page,
}) => {
  await selectAgeModel(app);
  const tags = { patient: "A", study: "1.1", age: "030Y" };
  await app.diagnoseFiles(createScan("a1", tags), createScan("a2", tags));
  await expect(app.resultPanel).toContainText("The file gives age 30");
  expect(await app.getProbability()).toBeCloseTo(diagnoseWithCli(createScan("a", tags)), 2);

  const ageField = page.getByLabel("Patient's age");
  await ageField.fill("80");
  const expected = diagnoseWithCli(createScan("a", tags), "--age", "80");
  for (const row of await app.results.all()) expect(await app.getProbability(row)).toBeCloseTo(expected, 2);

  const otherScan = createScan("b", { patient: "B", study: "1.1" });
  await app.diagnoseFiles(otherScan);
  await expect(ageField).toHaveValue("");
  expect(await app.getProbability()).toBeCloseTo(diagnoseWithCli(otherScan), 2);
  expect(expected).toBeGreaterThan((await app.getProbability()) + 0.1);
});
