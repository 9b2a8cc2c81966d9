import { parse } from "csv-parse/sync";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import {
  type AppPage,
  CANCER,
  createUpload,
  expect,
  MAMMOGRAM,
  type Page,
  readDataFile,
  readStoredFixture,
  test,
} from "./fixtures/app.ts";
import { createDicom } from "./fixtures/phantoms.ts";
import { sampleColours } from "./fixtures/pixels.ts";

const VERSION_1 = readStoredFixture("case-version-1.zip");
const TOP = [0.5, 0.05];
const LOWER = [0.5, 0.2];
const MIDDLE = [0.5, 0.5];
/** A white banner over the top 15%, above a texture that stands for tissue. */
const SCREEN = createDicom({ grey: (x, y) => (y < 45 ? 1 : 0.3 + ((7 * x + 13 * y) % 31) / 50) });

async function findVisible(page: Page, png: Uint8Array, points: number[][]): Promise<boolean[]> {
  return (await sampleColours(page, png, points)).map((colour) => colour.some((level) => level > 0));
}

async function exportWorklistCsv(app: AppPage, identified: boolean): Promise<Record<string, string>[]> {
  await app.getButton("Save table…").click();
  await app.page.getByLabel("Include file names").setChecked(identified);
  return parse((await app.clickAndDownload("Save CSV")).buffer, { bom: true, columns: true });
}

test("the table names no one unless asked, and no cell can become a formula", async ({ app, page }) => {
  await app.open();
  await app.diagnoseFiles(createUpload("=Jane()", createDicom()), createUpload("@Jane", "text"));
  await page.getByLabel("Note").fill(' +1;-2,"x"\n=3');
  const anonymous = await exportWorklistCsv(app, false);
  expect(JSON.stringify(anonymous)).not.toContain("Jane");
  expect(anonymous.map((row) => row.status).sort()).toEqual(["error", "refused"]);
  expect(anonymous[0].note).toBe(`' +1;'-2,"x"\n'=3`);
  const identified = await exportWorklistCsv(app, true);
  expect(identified.map((row) => row.file).sort()).toEqual(["'=Jane()", "'@Jane"]);
  expect(JSON.stringify(identified)).toContain("PatientName");
});

test("a case file is masked as previewed, and names no one unless asked", async ({ app, page }) => {
  await app.open();
  await app.addFiles(createUpload("Jane.zip", zipSync({ "Jane 1": SCREEN, "Jane 2": strToU8("text") })));
  await expect(app.results).toHaveCount(2);
  await page.getByLabel("are one patient's").check();
  await app.getButton("Save case…").click();
  const anonymous = await app.clickAndDownload("Save case file");
  expect(anonymous.name + anonymous.buffer.toString("latin1")).not.toMatch(/Jane|Doe/);
  expect(
    await findVisible(page, unzipSync(anonymous.buffer)["1.png"], [TOP, [0.5, 0.13], LOWER, [0.02, 0.98]]),
  ).toEqual([false, false, true, true]);

  await app.getButton("Save case…").click();
  await page.getByRole("slider", { name: "Top" }).fill("0.3");
  await page.getByLabel("Include file names").check();
  const preview = await page.locator(".masked[aria-busy=false] canvas").screenshot();
  const identified = unzipSync((await app.clickAndDownload("Save case file")).buffer);
  for (const png of [preview, identified["1.png"]]) {
    expect(await findVisible(page, png, [LOWER, MIDDLE])).toEqual([false, true]);
  }
  expect(strFromU8(identified["agatha-case.json"])).toMatch(/Jane 1.*Doe/);
});

test("a saved case opens again with its result, box and notes", async ({ app, page }) => {
  const cancer = readDataFile(CANCER.path);
  await app.open();
  await app.diagnoseFiles(cancer);
  await app.drag(CANCER.box);
  const before = [
    await app.getProbability(),
    await app.getUserBox(),
    await page.locator(".answer, .measurements").allInnerTexts(),
  ];
  await page.getByLabel("Note").fill("Biopsy booked");
  await app.getButton("Save case…").click();
  const saved = await app.clickAndDownload("Save case file");
  await app.open();
  await app.diagnoseFiles(saved);
  expect([
    await app.getProbability(),
    await app.getUserBox(),
    await page.locator(".answer, .measurements").allInnerTexts(),
  ]).toEqual(before);
  await expect(page.getByLabel("Note")).toHaveValue("Biopsy booked");
});

test("the margins never cover a lesion that was read", async ({ app, page }) => {
  await app.open();
  await app.diagnoseFiles(readDataFile(MAMMOGRAM.path));
  await app.drag(MAMMOGRAM.box);
  await app.getProbability();
  await app.getButton("Save case…").click();
  await page.getByRole("slider", { name: "Left" }).fill("0.45");
  const png = unzipSync((await app.clickAndDownload("Save case file")).buffer)["1.png"];
  const [x, y, width, height] = MAMMOGRAM.box;
  const points = [y + height / 2, y - 60].map((row) => [(x + width / 2) / 480, row / 800]);
  expect(await findVisible(page, png, points)).toEqual([true, false]);
});

test("a case saved during a read keeps its result and its box", async ({ app, page }) => {
  await app.open();
  await app.diagnoseFiles(createUpload("screen", SCREEN));
  await app.blockInferenceWorkers();
  await app.drag([100, 100, 120, 90]);
  const box = await app.getUserBox();
  await app.getButton("Cancel").click();
  await app.getButton("Save case…").click();
  const saved = await app.clickAndDownload("Save case file");
  await app.open();
  await expect(await app.diagnoseFiles(saved)).toHaveAttribute("data-status", "refused");
  expect(await app.getUserBox()).toEqual(box);
  await expect(page.getByText("has not been read")).toHaveCount(0);
});

test("a version 1 case file opens, and a newer or damaged one says so", async ({ app, page }) => {
  await app.open();
  await app.addFiles(createUpload("case.zip", VERSION_1));
  await expect(app.results).toHaveText([/Suspicious.*83%.*You: Uncertain/, /Could not be read/]);
  await expect(app.viewport.locator("polygon.outline")).toBeVisible();
  await expect(page.getByLabel("Note")).toHaveValue("A drawing, not a patient.");
  await expect(page.locator(".breast").first()).toHaveText(/Left breast.*Suspicious/);

  const createZipWithIndex = (text: string) => zipSync({ "agatha-case.json": strToU8(text) });
  await app.diagnoseFiles(createUpload("newer.zip", createZipWithIndex('{"version":3}')));
  await expect(app.resultPanel).toContainText("newer.zip: This case file is in format 3");
  await app.diagnoseFiles(createUpload("damaged.zip", createZipWithIndex('{"version":1,"images":[7]}')));
  await expect(app.resultPanel).toContainText("damaged.zip: This case file is damaged");
});

test("a finding's reason code survives opening and saving a case file", async ({ app }) => {
  const members = unzipSync(VERSION_1);
  const index = JSON.parse(strFromU8(members["agatha-case.json"]));
  index.images[1].finding.reason = "damaged-file";
  await app.open();
  await app.addFiles(
    createUpload("case.zip", zipSync({ ...members, "agatha-case.json": strToU8(JSON.stringify(index)) })),
  );
  await expect(app.results).toHaveCount(2);
  await app.getButton("Save case…").click();
  const saved = unzipSync((await app.clickAndDownload("Save case file")).buffer);
  const { images } = JSON.parse(strFromU8(saved["agatha-case.json"]));
  expect(images.map(({ finding }) => finding.reason)).toEqual([undefined, "damaged-file"]);
});
