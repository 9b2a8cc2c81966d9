/** Suggested descriptors in the page, with a model that the command trains here on phantoms. */

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAgedPhantom } from "./fixtures/age-model.ts";
import { createUpload, expect, runCli, test } from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { LabPage } from "./fixtures/lab.ts";

const PATIENT_COUNT = 36;
const RECIPE = `
task = "ultrasound"
region = "lesion"
classes = ["benign", "malignant"]
tolerance = 10
picture.longest_side = 128
overview.size = 56
looks = [{ size = 56 }]
features = { blocks = [3], pools = ["mean"] }
classifier = { kind = "logistic", ridge = 0.1 }
finder = { blocks = [3], channels = 8, steps = 60 }
`;

/** Returns the model's path. A striped lesion is malignant and not circumscribed. */
function trainDescriptorModel(directory: string): string {
  mkdirSync(directory, { recursive: true });
  const lines = ["file,patient,x,y,width,height,label,margin"];
  for (let index = 0; index < PATIENT_COUNT; index++) {
    writeFileSync(join(directory, `${index}.dcm`), createAgedPhantom(index, { patient: `P${index}` }));
    const labels = index % 2 ? "malignant,spiculated" : "benign,circumscribed";
    lines.push(`${index}.dcm,P${index},35,35,59,59,${labels}`);
  }
  const [manifestPath, recipePath] = [join(directory, "manifest.csv"), join(directory, "recipe.toml")];
  const modelPath = join(directory, "descriptors.agatha");
  writeFileSync(manifestPath, lines.join("\n"));
  writeFileSync(recipePath, RECIPE);
  runCli("train", recipePath, manifestPath, "--out", modelPath);
  return modelPath;
}

test("descriptors are in the details, on the referral and in a saved case", async ({ app, page }, info) => {
  const modelPath = trainDescriptorModel(info.outputPath("model"));
  const lab = await LabPage.open(app);
  await lab.importData(createUpload("descriptors.agatha", readFileSync(modelPath)));
  await app.getButton("Use for diagnosis").click();
  await expect(page.getByText("New images are read with your own model")).toBeVisible();
  await app.diagnoseFiles(createUpload("scan", createAgedPhantom(101, {})));

  const expected = "Margin: not circumscribed.";
  const summary = app.resultPanel.locator("summary", { hasText: "Suggested descriptors" });
  await expect(summary).toBeVisible();
  await expect(app.resultPanel).not.toContainText(expected);
  await summary.click();
  await expect(app.resultPanel).toContainText(expected);
  await auditAccessibility(page, "descriptors");

  await app.getButton("Share…").click();
  await expect(page.locator(".letter")).toContainText(expected);
  await expect(page.locator(".letter")).toContainText("not a BI-RADS category");
  const [clinicianPart] = (await page.locator(".letter").innerText()).split("Agatha's second opinion");
  expect(clinicianPart).not.toContain("circumscribed");
  await page.keyboard.press("Escape");

  await app.getButton("Save case…").click();
  const saved = await app.clickAndDownload("Save case file");
  await app.open();
  await app.diagnoseFiles(saved);
  await summary.click();
  await expect(app.resultPanel).toContainText(expected);
});
