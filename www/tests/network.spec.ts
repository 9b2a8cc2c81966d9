/** A model that has its own network, on both backends. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../build/sources.ts";
import {
  type AppPage,
  CANCER,
  createUpload,
  expect,
  getDataPath,
  readDataFile,
  runCli,
  test,
} from "./fixtures/app.ts";
import { createSmallDataset, LabPage } from "./fixtures/lab.ts";

const OWN_MODEL_PATH = join(ROOT, "tests/fixtures/format-5.agatha");

/** Diagnoses a cancer, and compares its probability and its outline's bounds with the command's. */
async function expectSameResultAsCli(app: AppPage, backend: string, ...options: string[]): Promise<void> {
  const expected = JSON.parse(runCli("diagnose", "--json", ...options, getDataPath(CANCER.path)));
  await expect(await app.diagnoseFiles(readDataFile(CANCER.path))).toHaveAttribute("data-backend", backend);
  expect(Math.abs((await app.getProbability()) - expected.probability)).toBeLessThan(0.01);
  const bounds = await app.viewport
    .locator("polygon.outline")
    .first()
    .evaluate((polygon: SVGPolygonElement) => {
      const { x, y, width, height } = polygon.getBBox();
      return [x, y, width, height];
    });
  bounds.forEach((value, index) => expect(Math.abs(value - expected.box[index])).toBeLessThan(5));
}

test("a provisional outline is drawn on the lesion, and the result replaces it", async ({ app, page }) => {
  readDataFile(CANCER.path);
  await app.open("?backend=cpu");
  const provisional = await page.evaluateHandle(() => {
    const centre: number[] = [];
    new MutationObserver(() => {
      const bounds = document.querySelector<SVGPolygonElement>("polygon.candidate")?.getBBox();
      if (!bounds || document.querySelector("[data-status]")) return;
      centre.splice(0, 2, bounds.x + bounds.width / 2, bounds.y + bounds.height / 2);
    }).observe(document.body, { subtree: true, childList: true });
    return centre;
  });
  await expectSameResultAsCli(app, "cpu");
  const [[x, y], [left, top, width, height]] = [await provisional.jsonValue(), CANCER.box];
  expect(x > left && x < left + width && y > top && y < top + height, `${x}, ${y}`).toBe(true);
  await expect(app.viewport.locator("polygon.candidate")).toHaveCount(0);
});

test("the network of a user's model runs on WebGPU, and answers as it does on the CPU", async ({ app }) => {
  test.slow();
  readDataFile(CANCER.path);
  await app.open("?backend=webgpu#lab");
  await new LabPage(app).importData(createUpload("own.agatha", readFileSync(OWN_MODEL_PATH)));
  await app.getButton("Use for diagnosis").click();
  const gpu = await app.findWorker("gpu");
  await gpu.evaluate(() =>
    addEventListener("message", ({ data }) =>
      Reflect.set(self, `ran ${data.argumentList?.[1]?.value}`, true),
    ),
  );
  await expectSameResultAsCli(app, "webgpu", "--model", OWN_MODEL_PATH);
  expect(await gpu.evaluate(() => Object.keys(self).join())).toContain("ran trained-");
});

test("the Lab says where to train a recipe that has a network", async ({ app, page }) => {
  const [directory] = createSmallDataset("bus-uclm", ["benign", "malignant"], 5);
  await (await LabPage.open(app)).importData(directory);
  await page.getByText("Edit the recipe").click();
  await page.getByLabel("Edit the recipe").fill(readFileSync(join(ROOT, "models/ultrasound.toml"), "utf8"));
  await page.getByLabel("Edit the recipe").blur();
  await expect(page.getByText("takes too long to train in the page")).toBeVisible();
});
