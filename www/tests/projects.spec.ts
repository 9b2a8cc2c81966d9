import { rmSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { AppPage, createUpload, expect, readStoredFixture, test } from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { createTableUpload, createUltrasoundDirectory, LabPage } from "./fixtures/lab.ts";

const parseCount = (text: string): number => Number(text.replaceAll(",", "").match(/\d+/)?.[0]);

test("a tab that is closed during tuning resumes with nothing lost, though the directory is deleted", async ({
  app,
  page,
  context,
}) => {
  const directory = createUltrasoundDirectory(12, { masks: true });
  const lab = await LabPage.open(app);
  await lab.loadDataset(directory);
  await lab.storeProject();
  // The run must outlast the save below.
  await lab.setField("Trials for each fit", 400);
  await lab.train();
  const uninterrupted = await lab.getModelVersion();
  await app.getButton("Train").click();
  const progress = page.getByText(/^Tuning and testing: \d[\d,]{2,} /);
  const completedCount = parseCount(await progress.innerText());
  await page.waitForFunction(() => document.body.innerText.includes("Saved on this computer"));
  await page.close();
  rmSync(directory, { recursive: true });

  const reopened = await LabPage.open(new AppPage(await context.newPage(), app.host));
  await reopened.unlockProjects();
  await expect(reopened.page.getByRole("listitem")).toContainText(/scans\s*[1-9]\d*\.\d MB/);
  await auditAccessibility(reopened.page, "stored projects");
  await reopened.app.getButton("Open scans").click();
  const restoredCount = parseCount(await reopened.page.getByText(/^Paused, with/).innerText());
  expect(restoredCount).toBeGreaterThanOrEqual(completedCount);
  await expect(reopened.page.getByText("May this project be stored")).toHaveCount(0);
  await reopened.train(2, "Resume");
  expect(await reopened.getModelVersion()).toBe(uninterrupted);
  await reopened.page.getByRole("button", { name: /^benign: 12/ }).click();
  await expect(reopened.page.locator("dialog canvas")).toHaveCount(12);
});

test("a project is exported, erased, and imported whole", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  await lab.loadDataset(createTableUpload(["benign", "malignant"]));
  await lab.train();
  await lab.storeProject();
  const results = await lab.finishedRun.innerText();
  await app.getButton("Close project").click();
  const exported = await app.clickAndDownload("Export made up");
  await app.getButton("Erase made up").click();
  await expect(page.getByRole("heading", { name: "Stored on this computer" })).toHaveCount(0);
  await lab.loadDataset(exported);
  expect(await lab.finishedRun.innerText()).toBe(results);

  await app.getButton("Close project").click();
  const contents = unzipSync(exported.buffer);
  const index = strFromU8(contents["agatha-project.json"]);
  for (const [damagedIndex, message] of [
    [index.replace('"version":1', '"version":2'), "from a newer Agatha"],
    [index.slice(0, 900), "This project is damaged."],
    [index.replace(/"tuner":"[\w-]+"/, '"tuner":"unknown"'), "This project is damaged."],
  ]) {
    await lab.importData(
      createUpload("project.zip", zipSync({ ...contents, "agatha-project.json": strToU8(damagedIndex) })),
    );
    await expect(page.getByRole("alert").getByText(message)).toBeVisible();
  }
});

/** The fixture represents projects that users have exported, so it is never regenerated. */
test("a version 1 project opens with its run, its model and its images", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  await lab.loadDataset(createUpload("project.zip", readStoredFixture("project-version-1.zip")));
  await expect(page.getByRole("group", { name: "Trials" }).locator("tbody tr")).toHaveCount(4);
  expect(await lab.getModelVersion()).toBe("mammography-54125f2c");
  await page.getByRole("button", { name: /^benign: 5/ }).click();
  await expect(page.locator("dialog canvas")).toHaveCount(5);
});

test("a full disk gets a message, loses nothing, and can be tried again", async ({ app, page, context }) => {
  const lab = await LabPage.open(app);
  const session = await context.newCDPSession(page);
  await app.waitForOfflineCache();
  const origin = new URL(app.host.url).origin;
  // Room for the passphrase's record, but not for the table.
  const { usage } = await session.send("Storage.getUsageAndQuota", { origin });
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + 20_000 });
  await lab.loadDataset(createTableUpload(["benign", "malignant"], 200, 12));
  await app.getButton("Store it").click();
  await lab.setPassphrase();
  await expect(page.getByRole("alert").getByText("There is no room left")).toBeVisible();
  await lab.train();
  const version = await lab.getModelVersion();
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await app.getButton("Try again").click();
  await lab.waitUntilSaved();
  await page.reload();
  await lab.unlockProjects();
  await app.getButton("Open made up").click();
  expect(await lab.getModelVersion()).toBe(version);
});

test("a second tab cannot write over a project, and erasing everything leaves no database", async ({
  app,
  page,
  context,
}) => {
  const lab = await LabPage.open(app);
  await lab.loadDataset(createTableUpload(["benign", "malignant"]));
  await lab.storeProject();
  const other = await LabPage.open(new AppPage(await context.newPage(), app.host));
  await other.unlockProjects();
  await other.app.getButton("Open made up").click();
  await expect(other.page.getByText("open in another tab")).toBeVisible();
  await app.getButton("Train").click();
  await other.app.getButton("Erase everything").click();
  for (const tab of [page, other.page]) await expect(tab.getByText("Everything is erased")).toBeVisible();
  expect(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length])).toEqual([
    [],
    0,
  ]);
});

test("an exported paused project keeps its trials", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  await lab.loadDataset(createTableUpload(["benign", "malignant"], 300, 10));
  await lab.setField("Trials for each fit", 100);
  await app.getButton("Train").click();
  await expect(page.getByText(/^Tuning and testing: \d\d/)).toBeVisible();
  await app.getButton("Pause").click();
  const paused = await page.getByText(/^Paused, with [1-9]\d+ steps/).innerText();
  const exported = await app.clickAndDownload("Export project");
  await lab.train(1, "Resume");
  const version = await lab.getModelVersion();
  await app.getButton("Close project").click();
  await lab.loadDataset(exported);
  await expect(page.getByText(/^Paused, with/)).toHaveText(paused);
  await lab.train(1, "Resume");
  expect(await lab.getModelVersion()).toBe(version);
});

test("a reopened project validates the model that was chosen, or says that it lacks it", async ({
  app,
  page,
}) => {
  const lab = await LabPage.open(app);
  await lab.loadDataset(createTableUpload(["benign", "malignant"], 60));
  await page.getByLabel("Tuner").selectOption("No tuning");
  await lab.train();
  const version = await lab.getModelVersion();
  const model = await app.clickAndDownload("Export model");
  await app.getButton("Close project").click();
  await lab.loadDataset(createTableUpload(["benign", "malignant"], 200));
  await page.getByLabel("Task").selectOption(version);
  const exported = await app.clickAndDownload("Export project");

  await page.reload();
  await lab.loadDataset(exported);
  await expect(page.getByLabel("Task")).toHaveValue(version);
  await lab.train(1, "Check");
  await expect(lab.finishedRun.getByRole("heading", { level: 3, name: "Recalibrated" })).toBeVisible();

  // Earlier releases exported the choice without the model.
  const members = unzipSync(exported.buffer);
  const index = { ...JSON.parse(strFromU8(members["agatha-project.json"])), models: [] };
  await page.reload();
  await lab.importData(
    createUpload(
      "project.zip",
      zipSync({ ...members, "agatha-project.json": strToU8(JSON.stringify(index)) }),
    ),
  );
  await expect(page.getByText(`Model ${version} is not on this page`)).toBeVisible();
  await expect(app.getButton("Check")).toBeDisabled();
  await lab.importData(model);
  await expect(app.getButton("Check")).toBeEnabled();
});

test("Compare runs says when rows were left out between runs", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  await lab.loadDataset(createTableUpload(["benign", "malignant"], 60));
  await page.getByLabel("Tuner").selectOption("No tuning");
  await lab.train();
  await lab.setField("Seed", 1);
  await lab.train(2);
  const warning = page.getByText("were not tested on the same data");
  await expect(warning).toHaveCount(0);
  await lab.leaveOutFirst("malignant");
  await lab.train(3);
  await expect(warning).toBeVisible();
  await expect(page.getByRole("group", { name: "Compare runs" }).locator("tbody tr")).toHaveText([
    /seed 0Set 1: 60 tested/,
    /seed 1Set 1: 60 tested/,
    /1 left out by youSet 2: 59 tested/,
  ]);
  await auditAccessibility(page, "runs on different data");
});

test("a row with no score is not counted among the scored rows", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  const rows = createTableUpload(["benign", "malignant"], 60);
  await lab.loadDataset(rows);
  await page.getByLabel("Tuner").selectOption("No tuning");
  await lab.train();
  const lines = [...rows.buffer.toString().split("\n").slice(0, 4), "far,benign,900,900,900,900,900,900"];
  await page.getByLabel("Read another table").setInputFiles(createUpload("new.csv", lines.join("\n")));
  await expect(page.getByText("Rows scored: 3. Rows with no score: 1.")).toBeVisible();
});
