import { strToU8, zipSync } from "fflate";
import sharp from "sharp";
import {
  type AppPage,
  BENIGN,
  CANCER,
  createUpload,
  expect,
  readDataFile,
  readStoredFixture,
  test,
} from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { readPdf } from "./fixtures/pdf.ts";
import { mockShareSheet, readSharedFile } from "./fixtures/share-sheet.ts";
import { createDicom } from "./fixtures/phantoms.ts";
import { createGreySampler, sampleColours } from "./fixtures/pixels.ts";

/** A white banner over the top 15%, above a texture that stands for tissue. */
const SCREEN = { grey: (x: number, y: number) => (y < 45 ? 1 : 0.3 + ((7 * x + 13 * y) % 31) / 50) };

async function savePdf(app: AppPage, name: string) {
  const upload = await app.clickAndDownload("Save PDF");
  return { ...upload, ...readPdf(upload.buffer, name) };
}

function expectInOrder(text: string, parts: string[]) {
  let rest = text;
  for (const part of parts) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
}

async function sharePdf(app: AppPage, name: string) {
  await app.getButton("Share").click();
  return readPdf(await readSharedFile(app.page), name);
}

test("two views give one small page, with the clinician's findings first", async ({ app, page, context }) => {
  const sample = await createGreySampler(page, readDataFile(CANCER.path).buffer);
  const { width, height } = await sharp(readDataFile(CANCER.path).buffer).metadata();
  const createView = (isMirrored: boolean) =>
    createDicom({
      ...{ width, height, study: "1.2", date: "20270104", side: "L", spacing: [0.08, 0.08] },
      grey: (x, y) => sample(((isMirrored ? width - 1 - x : x) + 0.5) / width, (y + 0.5) / height),
    });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.diagnoseFiles(
    createUpload("Jane 1", createView(false)),
    createUpload("Jane 2", createView(true)),
  );
  await page.getByLabel("Hard or fixed lump").check();
  await page.getByLabel("Your size (mm)").fill("21");
  await page.getByLabel("Note").fill("Firm, and larger since June.");
  await app.getButton("Share…").click();
  const dialog = page.getByRole("dialog");
  await expect(app.getButton("Share")).toHaveCount(0);
  await dialog.getByLabel("Patient reference").fill("B-0412");
  await dialog.getByText("Your category and descriptors").click();
  await dialog.getByLabel("Your BI-RADS category").selectOption("4c");
  await dialog.getByLabel("Shape").selectOption("irregular");
  await dialog.getByText("Your clinic's details").click();
  await dialog.getByLabel("Clinic", { exact: true }).fill("Clínica São João");
  await dialog.getByLabel("Referred to").fill("District Hospital");
  await auditAccessibility(page, "dialog");

  const pdf = await savePdf(app, "two-views");
  await app.getButton("Copy text").click();
  await expect(dialog.getByRole("status")).toContainText("copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  for (const text of [pdf.text, copied, await page.locator(".letter").innerText()]) {
    expectInOrder(text, [
      ...["Clínica São João", "District Hospital", "B-0412", "Hard or fixed lump", "Left breast"],
      ...["21 mm, measured by the clinician", "Shape: irregular", "4C", "larger since June"],
      ...["Refer for biopsy", "Due: 18 January 2027", "Agatha's default referral rule"],
      ...["Agatha's second opinion", "Estimated risk", "palpable lump", "Model version"],
    ]);
    expect(text.match(/\d%/g)).toHaveLength(1);
    expect(text.match(/not an approved medical device/g)).toHaveLength(1);
    expect(text).not.toMatch(/Jane|Doe|Phone or address|language model/);
  }
  expect([pdf.pageCount, pdf.jpegs.length]).toEqual([1, 3]);
  expect(pdf.buffer.length).toBeLessThan(400_000);
  expect(pdf.name).toMatch(/^agatha-referral-[\d-]{10}\.pdf$/);
  expect(pdf.metadata.trim()).toBe("");

  // The scale bar is 10 mm, and the crop is 1.6 times the longer side of the outline's box.
  await page.keyboard.press("Escape");
  const enlargedNumber = Number(/Image (\d), enlarged/.exec(pdf.text)?.[1]);
  await app.results.nth(enlargedNumber - 1).click();
  const box = await app.viewport
    .locator("polygon.outline")
    .first()
    .evaluate((outline: SVGPolygonElement) => {
      const { width, height } = outline.getBBox();
      return { width, height };
    });
  const { data, info } = await sharp(pdf.jpegs[2]).greyscale().raw().toBuffer({ resolveWithObject: true });
  const barRow = data.subarray((info.height - 15) * info.width + 12);
  const barMm =
    (barRow.findIndex((level) => level < 128) / info.width) * 1.6 * Math.max(box.width, box.height) * 0.08;
  expect(Math.abs(barMm - 10)).toBeLessThan(0.3);

  await app.open();
  await app.getButton("Settings").click();
  await page.getByText("Your clinic's details").click();
  await expect(page.getByLabel("Referred to")).toHaveValue("District Hospital");
});

test("only masked pixels are saved or printed, and names only on request", async ({ app, page }) => {
  const findVisible = async (image: Uint8Array) =>
    (
      await sampleColours(page, image, [
        [0.5, 0.05],
        [0.5, 0.2],
        [0.5, 0.5],
      ])
    ).map(([red]) => red > 8);
  await app.open();
  await app.diagnoseFiles(createUpload("Jane", createDicom(SCREEN)));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("canvas:visible")).toHaveCount(0);
  await expect(page.getByText("To print, choose Share")).toBeVisible();

  await page.emulateMedia({ media: "screen" });
  await app.getButton("Share…").click();
  expect(await findVisible((await savePdf(app, "automatic")).jpegs[0])).toEqual([false, true, true]);
  await page.evaluate(
    () => (window.print = () => console.log(`Busy: ${!!document.querySelector("[aria-busy=true]")}`)),
  );
  const printed = page.waitForEvent("console", (message) => message.text().startsWith("Busy"));
  await page.getByText("Hide or include names").click();
  await page.getByRole("slider", { name: "Top" }).fill("0.3");
  await app.getButton("Print").click();
  expect((await printed).text()).toBe("Busy: false");
  await page.emulateMedia({ media: "print" });
  expect(await findVisible(await page.locator("canvas:visible").screenshot())).toEqual([false, false, true]);
  expect(await page.locator("body").innerText()).not.toMatch(/Jane|Doe/);

  await page.emulateMedia({ media: "screen" });
  const anonymous = await savePdf(app, "margins");
  expect(await findVisible(anonymous.jpegs[0])).toEqual([false, false, true]);
  expect(anonymous.text).not.toMatch(/Jane|Doe/);
  expectInOrder(anonymous.text, [
    "Cancer is not ruled out",
    "Images not read: 1 of 1",
    "Not scored",
    "palpable lump",
  ]);
  await page.getByLabel("Include file names").check();
  expect((await savePdf(app, "identified")).text).toMatch(/Doe.*Image 1 Jane/);
});

test("both breasts fit one page, and an unread image is counted", async ({ app, page }) => {
  const [cancer, benign] = [CANCER, BENIGN].map(({ path }) => readDataFile(path).buffer);
  await app.open();
  await app.addFiles(
    createUpload("case.zip", zipSync({ a: cancer, b: benign, c: benign, Jane: strToU8("text") })),
  );
  await expect(app.results).toHaveCount(4);
  await page.getByLabel("are one patient's").first().check();
  await app.getButton("Left breast").click();
  await app.results.nth(2).click();
  await page.getByLabel("It shows").selectOption({ label: "Another lesion" });
  await app.getButton("Right breast").click();
  await page.getByLabel("Note").fill("Firm lump at two o'clock, to be biopsied. ".repeat(4));
  await app.getButton("Share…").click();
  const pdf = await savePdf(app, "both-breasts");
  expectInOrder(pdf.text, [
    "Left breast",
    "Suspicious",
    "Images not read: 1 of 3",
    "Right breast",
    "Firm lump",
  ]);
  expect(pdf.text).not.toContain("Jane");
  expect([pdf.pageCount, pdf.text.match(/\d%/g)?.length]).toEqual([1, 2]);
  await expect(page.locator(".letter [aria-busy=true]")).toHaveCount(0);
  for (const format of ["A4", "Letter"]) {
    expect(readPdf(await page.pdf({ format }), format).pageCount, format).toBe(1);
  }
});

test("on a phone with no connection, Share is one tap and never sends an old PDF", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await mockShareSheet(page);
  await app.open();
  await app.goOffline();
  await app.addFiles(createUpload("case.zip", readStoredFixture("case-version-1.zip")));
  await app.getButton("Share…").click();
  await expect(app.getButton("Share")).toBeInViewport({ ratio: 1 });
  expectInOrder((await sharePdf(app, "first")).text, [
    "A drawing, not a patient.",
    "Suspicious",
    "83%",
    "saved case",
  ]);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await auditAccessibility(page, `phone-${colorScheme}`);
  }
  await page.getByRole("dialog").getByLabel("Patient reference").fill("Edited");
  expect((await sharePdf(app, "second")).text).toContain("Edited");

  const status = page.getByRole("dialog").getByRole("status");
  for (const [name, expected] of Object.entries({
    DataError: "was not shared",
    AbortError: "no name is visible",
  })) {
    await page.evaluate((name) => Reflect.set(window, "shareError", name), name);
    await app.getButton("Share").click();
    await expect(status).toContainText(expected);
  }
});

test("the referral has its own language, and text in any script can be extracted", async ({ app, page }) => {
  await app.open();
  await app.diagnoseFiles(createUpload("scan", createDicom(SCREEN)));
  await page.getByLabel("Hard or fixed lump").check();
  await page
    .getByLabel("Note")
    .fill("كتلة صلبة بقطر 21 مم، الفئة BI-RADS 4C منذ شهرين\nОпухоль растёт ≥ 2 cm");
  await app.getButton("Share…").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Patient reference").fill("فاطمة الزهراء");
  await dialog.getByText("Your clinic's details").click();
  await dialog.getByLabel("Phone or address").fill("+249 91 234 5678");
  for (const [language, direction] of Object.entries({ en: "ltr", ar: "rtl" })) {
    await dialog.getByLabel("Referral language").selectOption(language);
    await expect(page.locator(".letter")).toHaveAttribute("dir", direction);
    const { text, buffer } = await savePdf(app, language);
    for (const expected of ["فاطمة الزهراء", "كتلة صلبة بقطر", "BI-RADS", "Опухоль растёт", "5678"]) {
      expect(text).toContain(expected);
    }
    expect(buffer.length).toBeLessThan(400_000);
  }
  await expect(page.locator(".letter")).not.toContainText("palpable lump");
  await expect(page.locator("html")).toHaveAttribute("lang", /^en/);
});

test("long notes and many images continue on further pages", async ({ app, page }) => {
  const words = Array.from({ length: 1200 }, (_, index) => `word${index}`);
  const scan = createDicom({ ...SCREEN, study: "1.2" });
  await app.open();
  await app.diagnoseFiles(...Array.from({ length: 10 }, (_, index) => createUpload(`${index}`, scan)));
  await page.getByLabel("Note").evaluate(
    (note: HTMLTextAreaElement, text) => {
      note.value = text;
      note.dispatchEvent(new Event("input", { bubbles: true }));
    },
    `${words.join(" ")} ${"Ж".repeat(300)}`,
  );
  await page.getByLabel("Group into cases").uncheck();
  await app.getButton("Share…").click();
  const pdf = await savePdf(app, "long");
  expect(pdf.text.match(/word\d+/g)).toEqual(words);
  expect(pdf.text.match(/Ж/g)).toHaveLength(300);
  expect(pdf.jpegs).toHaveLength(8);
  expectInOrder(pdf.text, [
    "not shown here: 2",
    "Images not read: 10 of 10",
    `Page ${pdf.pageCount} of ${pdf.pageCount}`,
  ]);
  expect(pdf.pageCount).toBeGreaterThan(2);
});

test("a referral that is made during a read says so", async ({ app, page }) => {
  await app.open();
  await app.diagnoseFiles(createUpload("scan", createDicom(SCREEN)));
  await app.blockInferenceWorkers();
  await app.drag([100, 100, 120, 90]);
  await app.getButton("Share…").click();
  expectInOrder((await savePdf(app, "unfinished")).text, ["had not finished reading", "has not been read"]);
  await expect(page.locator(".letter")).not.toContainText("%");
});
