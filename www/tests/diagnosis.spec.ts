import {
  BENIGN,
  CANCER,
  createUpload,
  expect,
  getDataPath,
  HISTOLOGY_FIELD,
  IDC_PATCH,
  MAMMOGRAM,
  readDataFile,
  runCli,
  test,
} from "./fixtures/app.ts";
import { createDicom } from "./fixtures/phantoms.ts";
import { createGreySampler, tileImage } from "./fixtures/pixels.ts";

/** Returns the probability that the CLI gives for the image at `path`. */
function getCliProbability(path: string, ...options: string[]): number {
  return JSON.parse(runCli("diagnose", "--json", ...options, getDataPath(path))).probability;
}

test("an ultrasound image gets the CLI's probability, with and without a box", async ({ app }) => {
  const cancer = readDataFile(CANCER.path);
  await app.open();
  const row = await app.diagnoseFiles(cancer);
  await expect(row).toHaveAttribute("data-backend", "cpu");
  expect(Math.abs((await app.getProbability()) - getCliProbability(CANCER.path))).toBeLessThan(0.01);
  await expect(app.viewport.locator("polygon.outline").first()).toBeVisible();
  for (const expectedText of [/Suspicious/, /risk of cancer/, /Refer for biopsy/, /palpable lump/]) {
    await expect(app.resultPanel).toContainText(expectedText);
  }

  await app.drag(CANCER.box);
  const expectedWithBox = getCliProbability(CANCER.path, "--box", (await app.getUserBox()).join());
  expect(Math.abs((await app.getProbability()) - expectedWithBox)).toBeLessThan(0.01);
  await app.diagnoseFiles(readDataFile(BENIGN.path));
  expect(await app.getProbability()).toBeLessThan(expectedWithBox);
});

test("all four tasks work after going offline and reloading", async ({ app, page }) => {
  const patch = readDataFile(IDC_PATCH.path);
  await app.open();
  await app.goOffline();
  const heading = app.resultPanel.getByRole("heading", { level: 2 });

  await page.getByRole("button", { name: "Ultrasound of a cancer" }).click();
  await expect(app.results).toHaveAttribute("data-status", "ok");
  await expect(heading).toHaveText("Breast ultrasound");

  await expect(await app.diagnoseFiles(readDataFile(MAMMOGRAM.path))).toHaveAttribute(
    "data-status",
    "needs-box",
  );
  await app.drag(MAMMOGRAM.box);
  await expect(app.results.last()).toHaveAttribute("data-status", "ok");
  await expect(heading).toHaveText("Mammogram");

  await expect(await app.diagnoseFiles(readDataFile(HISTOLOGY_FIELD.path))).toHaveAttribute(
    "data-status",
    "ok",
  );
  await expect(heading).toHaveText(/Histology/);

  await page.getByLabel("Read new images as").selectOption("idc");
  await expect(await app.diagnoseFiles(patch)).toHaveAttribute("data-status", "ok");
  await expect(heading).toHaveText(/IDC/);
  await app.diagnoseFiles(createUpload("slide.png", await tileImage(page, patch.buffer, 3, 2)));
  await expect(app.viewport.locator("canvas.tiled")).toHaveAttribute("width", "3");
});

test("a proposed region is read by a click on it", async ({ app, page }) => {
  const mammogram = readDataFile(MAMMOGRAM.path);
  await app.open();
  await app.diagnoseFiles(mammogram);
  const proposed = await app.viewport.locator("rect.candidate").first().boundingBox();
  if (!proposed) throw new Error("No region was proposed.");
  await page.mouse.click(proposed.x + proposed.width / 2, proposed.y + proposed.height / 2);
  await expect(app.results).toHaveAttribute("data-status", "ok");
  await app.getButton("Remove my box").click();
  await expect(app.results).toHaveAttribute("data-status", "needs-box");
});

test("a 4000 by 6000 mammogram at 16 bits is shown in full and read", async ({ app, page }) => {
  const grey = await createGreySampler(page, readDataFile(MAMMOGRAM.path).buffer);
  await app.open();
  await app.diagnoseFiles(
    createUpload(
      "large",
      createDicom({ width: 4000, height: 6000, grey: (x, y) => grey(x / 4000, y / 6000) }),
    ),
  );
  await expect(app.imageCanvas).toHaveAttribute("height", "6000");
  await app.drag(MAMMOGRAM.box.map((length, index) => length * (index % 2 ? 6000 / 800 : 4000 / 480)));
  await expect(app.results).toHaveAttribute("data-status", "ok");
});

test("an out-of-distribution image gets no score, whatever task or box is chosen", async ({ app, page }) => {
  await app.open();
  const row = await app.diagnoseFiles(createUpload("screenshot.png", await page.screenshot()));
  await expect(row).toHaveAttribute("data-status", "refused");
  await page.getByLabel("Read this image as").selectOption("ultrasound");
  await app.drag([300, 200, 300, 200]);
  await expect(row).toHaveAttribute("data-status", "refused");
  await expect(row).not.toHaveAttribute("data-probability");
  await expect(app.resultPanel).not.toContainText("%");
});

test("the heat map, the intermediate images and the model card open on request", async ({ app, page }) => {
  const cancer = readDataFile(CANCER.path);
  await app.open();
  await app.diagnoseFiles(cancer);
  await app.getButton("Heat map").click();
  await page.getByLabel("Map opacity").fill("0.8");
  await expect(app.viewport.locator(".heat-map").first()).toHaveCSS("opacity", "0.8");
  await page.getByText("What the model saw").click();
  await expect(page.locator(".stages canvas").first()).toBeVisible();
  await page.getByText("How reliable is this model?").click();
  await expect(page.locator(".model-card")).toContainText(/AUC.*0\.\d\d \(0\.\d\d to [01]\.\d\d\)/);
});

test("the clinic's prevalence changes the count per 100, and is persisted", async ({ app, page }) => {
  const cancer = readDataFile(CANCER.path);
  const readCountPerHundred = async () =>
    Number((await app.resultPanel.innerText()).match(/Of 100\D+(\d+)/)?.[1]);
  await app.open();
  await app.diagnoseFiles(cancer);
  await page.getByText("Evidence", { exact: true }).click();
  await expect.poll(readCountPerHundred).toBeGreaterThan(0);
  const before = await readCountPerHundred();
  await page.getByLabel("at your clinic").fill("5");
  await page.keyboard.press("Enter");
  await expect.poll(readCountPerHundred).toBeLessThan(before);
  const after = await readCountPerHundred();
  await app.open();
  await app.diagnoseFiles(cancer);
  await page.getByText("Evidence", { exact: true }).click();
  await expect.poll(readCountPerHundred).toBe(after);
});

test("a loop is called from its worst frame, and the viewer opens on it", async ({ app, page }) => {
  await app.open();
  await expect(await app.diagnoseFiles(readDataFile("cases/cine-first-frame.dcm"))).toContainText(
    "Suspicious",
  );
  await expect(app.resultPanel).toContainText(/This is frame [23] of 4/);
  await expect(page.getByRole("slider", { name: "Frame" })).toHaveValue(/[12]/);
  await expect(app.viewport.locator("polygon.outline").first()).toBeVisible();

  await page.getByRole("slider", { name: "Frame" }).fill("0");
  await app.getButton("Read this frame").click();
  await expect(app.resultPanel).toContainText("frame 1 of 4 only");
  await expect(app.results).not.toContainText(/Likely benign|No lesion found/);
  await app.getButton("Read the whole clip").click();
  await expect(app.resultPanel).toContainText(/This is frame [23] of 4/);
});

test("the ruler takes the scale of its pane", async ({ app }) => {
  await app.open();
  await app.addFiles(readDataFile("cases/us-dual-two-depths.dcm"));
  await expect(app.imageCanvas).toBeVisible();
  await app.getButton("Ruler").click();
  for (const [x, expected] of [
    [100, /^(15\.[89]|16\.[012]) mm/],
    [600, /^(19\.[89]|20\.[012]) mm/],
    [400, /pixels/],
  ] as const) {
    await app.drag([x, 200 + x / 2, 200, 0]);
    await expect(app.viewport.locator("polyline.ruler ~ text")).toHaveText(expected);
  }
});

test("a file that names another body part is read once the user states that it shows a breast", async ({
  app,
}) => {
  await app.open();
  await expect(await app.diagnoseFiles(readDataFile("cases/us-axilla.dcm"))).toHaveAttribute(
    "data-status",
    "refused",
  );
  await app.getButton("This image shows a breast").click();
  await expect(app.results).toHaveAttribute("data-status", "ok");
  await expect(app.resultPanel).toContainText("because you stated");
});

test("the stages lesson shows a loop's worst frame, and says that it is only one", async ({ app, page }) => {
  await app.open();
  await app.diagnoseFiles(readDataFile("cases/cine-first-frame.dcm"));
  await page.evaluate(() => (location.hash = "learn/stages?picture=own"));
  await expect(page.locator(".lesson-result")).toContainText(/Suspicious.*frame [23] of 4 only/);
});
