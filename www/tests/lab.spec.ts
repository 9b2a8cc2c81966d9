import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { zipSync } from "fflate";
import { ROOT } from "../build/sources.ts";
import {
  createUpload,
  expect,
  getDataPath,
  HISTOLOGY_FIELD,
  MAMMOGRAM,
  readDataFile,
  runCli,
  test,
} from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import {
  createSubsetDirectory,
  createTableUpload,
  createUltrasoundDirectory,
  LabPage,
} from "./fixtures/lab.ts";
import { createDicom } from "./fixtures/phantoms.ts";

test("a model is trained, tuned, exported, imported offline, and gives the same probability", async ({
  app,
  page,
}) => {
  const directory = createUltrasoundDirectory(20);
  const lab = await LabPage.open(app);
  await lab.loadDataset(directory);
  await expect(page.getByRole("combobox", { name: "Recipe" })).toHaveValue("ultrasound-quick");
  await auditAccessibility(page, "dataset audit");
  await lab.train();
  await expect(lab.finishedRun).toContainText(/Untuned, the AUC is .* tuned, it is/);
  await expect(lab.finishedRun).toContainText("The data are too few");
  await expect(page.getByRole("group", { name: "Trials" }).locator("tbody tr")).toHaveCount(200);
  await auditAccessibility(page, "results");
  await page
    .getByRole("button", { name: /^malignant taken for malignant/ })
    .first()
    .click();
  await expect(page.locator("dialog canvas").first()).toBeVisible();
  await expect(page.locator("dialog li").first()).toContainText(/malignant-\d+\.jpg/);
  await auditAccessibility(page, "a cell's images");
  await page.keyboard.press("Escape");

  const version = await lab.getModelVersion();
  const model = await app.clickAndDownload("Export model");
  expect(model.buffer.toString("latin1")).not.toMatch(/malignant-\d|\.jpg|g0\d\d/);
  await app.getButton("Use for diagnosis").click();
  const heldOutPath = "busi/images/malignant-100.jpg";
  const before = await app.getProbability(await app.diagnoseFiles(readDataFile(heldOutPath)));
  await expect(app.resultPanel).toContainText(`your own model, ${version}`);
  await auditAccessibility(page, "own model");
  for (const foreign of [MAMMOGRAM, HISTOLOGY_FIELD]) {
    await expect(await app.diagnoseFiles(readDataFile(foreign.path))).toHaveAttribute(
      "data-status",
      "refused",
    );
  }

  await app.goOffline();
  await app.getButton("Use Agatha's models").click();
  await expect(page.getByText("your own model")).toHaveCount(0);
  await page.getByRole("link", { name: "Lab" }).click();
  await expect(page.getByText("Stored on this computer", { exact: true })).toHaveCount(0);
  await lab.importData(model);
  await app.getButton("Use for diagnosis").click();
  expect(await app.getProbability(await app.diagnoseFiles(readDataFile(heldOutPath)))).toBe(before);
  const databases = await page.evaluate(() => indexedDB.databases());
  expect(databases.map(({ name }) => name)).toEqual([`${app.host.url}#model`]);

  const path = test.info().outputPath("own.agatha");
  writeFileSync(path, model.buffer);
  const finding = JSON.parse(runCli("diagnose", "--json", "--model", path, getDataPath(heldOutPath)));
  expect([finding.model, finding.probability]).toEqual([version, expect.closeTo(before, 2)]);
});

test("an edited recipe learns to find lesions in the page, from two hospitals", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  await lab.loadDataset(createUltrasoundDirectory(12, { masks: true }));
  const rows = readFileSync(getDataPath("bus-uclm/manifest.csv"), "utf8").split("\n");
  const byPatient = new Map(
    rows.filter((row) => !row.includes(",normal,")).map((row) => [row.split(",").slice(1, 3).join(), row]),
  );
  await lab.importData(createSubsetDirectory("bus-uclm", [...byPatient.values()].slice(0, 17)));
  await expect(page.getByText(/patients, from scans, bus-uclm/)).toBeVisible();
  await page.getByText("Edit the recipe").click();
  await page.getByLabel("Edit the recipe").fill(`task = "ultrasound"
    region = "lesion"
    tolerance = 10
    overview.size = 84
    looks = [{ size = 56, filters = ["despeckle"] }]
    features = { blocks = [6], pools = ["mean"] }
    classifier = { kind = "logistic", ridge = 0.001 }
    finder = { blocks = [6], channels = 8, steps = 40 }`);
  await lab.train();
  await expect(lab.finishedRun.locator("caption")).toHaveText([
    /patients, with a box/,
    /patients, with no box/,
    /sources, with a box/,
    /sources, with no box/,
  ]);
  await app.getButton("Use for diagnosis").click();
  await expect(await app.diagnoseFiles(readDataFile("busi/images/malignant-100.jpg"))).toHaveAttribute(
    "data-status",
    "ok",
  );
  await page.getByText("Evidence", { exact: true }).click();
  await expect(app.resultPanel).toContainText("At the worst source outside its training");
});

test("a seed gives one model on any number of workers, paused or not", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  await lab.loadDataset(createTableUpload(["benign", "malignant"], 600, 20));
  const setCoreCount = (value: number) =>
    page.evaluate(
      (value) => void Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }),
      value,
    );
  await setCoreCount(1);
  await lab.train();
  const singleWorkerVersion = await lab.getModelVersion();
  await setCoreCount(3);
  await app.getButton("Train").click();
  await expect(page.getByText(/^Tuning and testing: \d\d\d/)).toBeVisible();
  await app.getButton("Pause").click();
  await expect(page.getByText(/^Paused, with \d+ steps/)).toBeVisible();
  await auditAccessibility(page, "paused");
  await lab.train(2, "Resume");
  expect(await lab.getModelVersion()).toBe(singleWorkerVersion);

  await lab.setField("Seed", 1);
  await app.getButton("Train").click();
  await app.getButton("Cancel run").click();
  await page.getByLabel("Tuner").selectOption("Crow search");
  await lab.train(3);
  expect(await lab.getModelVersion()).not.toBe(singleWorkerVersion);
  await expect(page.getByRole("group", { name: "Compare runs" }).locator("tbody tr")).toHaveCount(3);
  await auditAccessibility(page, "comparison");
});

test("each network trains in the page, and the command line reads its model", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  const rows = createTableUpload(["benign", "malignant"], 60);
  const [rowsPath, modelPath] = ["rows.csv", "own.agatha"].map((name) => test.info().outputPath(name));
  writeFileSync(rowsPath, rows.buffer);
  await lab.loadDataset(rows);
  await page.getByText("Edit the recipe").click();
  for (const [index, kind] of ["elm", "wavelet-network", "dbn", "dhdae", "bilstm"].entries()) {
    await page
      .getByLabel("Edit the recipe")
      .fill(`task = "table"\ntolerance = 8\nclassifier.kind = "${kind}"`);
    await lab.train(index + 1);
    await page.getByLabel("Read another table").setInputFiles(rows);
    const pageRows = parse<{ probability: string }>((await app.clickAndDownload("Save CSV")).buffer, {
      bom: true,
      columns: true,
    });
    writeFileSync(modelPath, (await app.clickAndDownload("Export model")).buffer);
    const lines = runCli("diagnose", "--json", "--model", modelPath, rowsPath).trim().split("\n");
    expect(
      lines.map((line) => JSON.parse(line).probability),
      kind,
    ).toEqual(pageRows.map(({ probability }) => expect.closeTo(Number(probability), 3)));
    expect(
      pageRows.filter(({ probability }, row) => Number(probability) > 0.5 === (row % 2 === 1)).length,
      kind,
    ).toBeGreaterThan(45);
  }
});

test("a table of other classes gets no call until the user says which are cancer", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  const rows = createTableUpload(["cyst", "=dcis()", "<b>idc</b>"]);
  await lab.loadDataset(rows);
  await lab.setField("Trials for each fit", 8);
  await lab.train();
  await expect(page.getByRole("group", { name: "Each class against the rest" }).locator("tbody")).toHaveCount(
    4,
  );
  await page.getByLabel("Read another table").setInputFiles(rows);
  const resultRow = page
    .getByRole("group", { name: "Results for each row" })
    .getByRole("row", { name: /^p2 / });
  await expect(resultRow).toContainText(/Likeliest classes: <b>idc<\/b> \d+%.*makes no call/);

  await page.getByLabel("=dcis() is cancer").check();
  await page.getByLabel("<b>idc</b> is cancer").check();
  await lab.train(2);
  await page.getByLabel("Read another table").setInputFiles(rows);
  await expect(resultRow).toContainText(/Suspicious.*Of 100 unseen cases/);
  expect((await app.clickAndDownload("Save CSV")).buffer.toString()).toContain('"p2","ok","suspicious"');
  await page.setViewportSize({ width: 390, height: 844 });
  await auditAccessibility(page, "a phone");
});

test("the dataset audit lists duplicates, conflicts and unreadable files, and they can be edited", async ({
  app,
  page,
}) => {
  const createDicomWithSeed = (seed: number) =>
    createDicom({ grey: (x, y) => 0.5 + 0.4 * Math.sin((x * seed) / 90 + y / 40) });
  const manifest = [
    "Our scans",
    "File;Label;X;Y;W;H",
    "a;Benign;10;10;50;50",
    "b;malignant;10;10;50;50",
    "c;malignant",
    "d;benign",
    "gone;benign",
    "e;",
  ];
  const files = {
    a: createDicomWithSeed(1),
    b: createDicomWithSeed(1),
    c: createDicomWithSeed(2),
    d: Buffer.from("text"),
    "manifest.csv": Buffer.from(manifest.join("\r\n")),
  };
  const lab = await LabPage.open(app);
  await lab.loadDataset(createUpload("clinic.zip", zipSync({ scans: files })));
  const auditRegion = page.getByRole("region", { name: "Data" });
  for (const expectedText of [
    "Groups of copies: 1",
    "different labels: 1",
    "left out: 3",
    "Line 8 has no label",
    "scans/gone: There is no such",
    "no box: 1",
  ]) {
    await expect(auditRegion).toContainText(expectedText);
  }

  await app.getButton("Show conflicts").click();
  await page.getByRole("button", { name: "b malignant" }).click();
  await page.getByLabel("Label").fill(" BENIGN");
  await page.keyboard.press("Tab");
  await auditAccessibility(page, "sample editor");
  await page.keyboard.press("Escape");
  await expect(auditRegion).toContainText("No conflicting labels");

  await app.getButton("Show unboxed").click();
  const { x, y, width, height } = (await page.locator(".draggable").boundingBox()) ?? {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
  };
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 60, y + height * 0.75);
  await page.mouse.up();
  const sides = await Promise.all(
    ["Left", "Top", "Height"].map((side) => page.getByLabel(side, { exact: true }).inputValue()),
  );
  expect(sides.map(Number)).toEqual([200, 150, 75].map((side) => expect.closeTo(side, -0.5)));
  await page.keyboard.press("Escape");
  await expect(auditRegion).toContainText("Every lesion has a box");
  await app.getButton("Train").click();
  await expect(page.getByRole("alert").getByText("too few patients")).toBeVisible();
});

test("a damaged model and one from a newer version each get a message", async ({ app, page }) => {
  const lab = await LabPage.open(app);
  const intact = readFileSync(join(ROOT, "models/idc.agatha"));
  const newer = Buffer.from(intact).fill(9, 12, 13);
  for (const [bytes, message] of [
    [intact.subarray(0, 5000), "This model file is damaged or incomplete."],
    [newer, /in format 9, .* Update Agatha\./],
    [Buffer.alloc(0), "This is not an Agatha model file."],
  ] as const) {
    await lab.importData(createUpload("mine.agatha", bytes));
    await expect(page.getByRole("alert").getByText(message)).toBeVisible();
  }
});

test("a shipped model is validated on a clinic's images, and recalibrated there", async ({ app, page }) => {
  const rows = readFileSync(getDataPath("mias/manifest.csv"), "utf8").split("\n");
  const masses = ["benign", "malignant"].flatMap((label) =>
    rows.filter((row) => row.includes(`,${label},`) && !row.includes(",,")).slice(0, 18),
  );
  const trainedOn = `seen.jpg,malignant,seen,${MAMMOGRAM.box.join()}`;
  const lab = await LabPage.open(app);
  const directory = createSubsetDirectory("mias", [rows[0], ...masses, trainedOn]);
  copyFileSync(getDataPath(MAMMOGRAM.path), join(directory, "seen.jpg"));
  await lab.loadDataset(directory);
  await page.getByLabel("Task").selectOption("Check on my data: Mammogram");
  await lab.train(1, "Check");
  await expect(lab.finishedRun).toContainText("Left out, since the model was trained on them: 1.");
  await expect(
    lab.finishedRun.getByRole("heading", { level: 3, name: /^(As it is|Recalibrated)$/ }),
  ).toHaveCount(2);
  await lab.finishedRun.getByText(/^Card of model/).click();
  await expect(lab.finishedRun).toContainText("At the clinic (36 images");
  await auditAccessibility(page, "check");
  await app.getButton("Use the recalibrated model").click();
  await expect(await app.diagnoseFiles(readDataFile(MAMMOGRAM.path))).toHaveAttribute(
    "data-status",
    "needs-box",
  );
});
