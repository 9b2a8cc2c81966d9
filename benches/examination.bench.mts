/** Times a referral's PDF, and the changes that touch every image of a long worklist. */

import { readdirSync } from "node:fs";
import { createUpload, expect, getDataPath, readDataFile, test } from "../www/tests/fixtures/app.ts";
import { createDicom } from "../www/tests/fixtures/phantoms.ts";
import { measureMs, measureScaling, SIZE_FACTOR } from "./scaling.mts";

test("a referral of 2 views, and of 20", async ({ app, page }) => {
  const names = readdirSync(getDataPath("breast-usg/images")).slice(0, 2 * SIZE_FACTOR);
  const views = names.map((name) => readDataFile(`breast-usg/images/${name}`));
  const measurePdfMs = async (sizeIndex: number): Promise<number> => {
    await app.open("?backend=cpu");
    await app.diagnoseFiles(...views.slice(0, sizeIndex ? undefined : 2));
    await page.getByLabel("are one patient's").check();
    return measureMs(async () => {
      await app.getButton("Share…").click();
      await app.clickAndDownload("Save PDF");
    });
  };
  await measureScaling("a referral's PDF", measurePdfMs, undefined, 1);
});

test("a worklist of 100 images, and of 1,000", async ({ app, page }) => {
  const image = createDicom({ width: 32, height: 32 });
  const times = { grouping: [], sign: [], language: [] };
  for (const count of [100, 100 * SIZE_FACTOR]) {
    await app.open("?backend=cpu&lang=en");
    await app.diagnoseFiles(...Array.from({ length: count }, (_, index) => createUpload(`${index}`, image)));
    const measureChange = (change: () => Promise<unknown>) =>
      measureMs(async () => {
        await change();
        await page.evaluate(() => new Promise(requestAnimationFrame));
      });
    times.grouping.push(await measureChange(() => page.getByLabel("are one patient's").check()));
    times.sign.push(await measureChange(() => page.getByLabel("Hard or fixed lump").check()));
    times.language.push(await measureChange(() => app.selectLanguage("fr")));
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    page.once("dialog", (dialog) => dialog.accept());
  }
  for (const [name, values] of Object.entries(times)) {
    await measureScaling(`a change of ${name}`, (index) => Promise.resolve(values[index]), undefined, 1);
  }
});
