/** Times clips and photographs, and measures the memory that a long clip and a large DICOM file take. */

import { setTimeout as sleep } from "node:timers/promises";
import { AppPage, expect, test } from "../www/tests/fixtures/app.ts";
import { createDicom } from "../www/tests/fixtures/phantoms.ts";
import { createSweep, runFfmpeg } from "../www/tests/fixtures/video.ts";
import { measureTabMegabytes, recordResult } from "./measure.mts";
import { createScaledImages, measureCliMs, measureMs, measureScaling, writeOutputFile } from "./scaling.mts";

const MAX_CLIP_MS = 8000;
const MAX_FRAME_MEGABYTES = 400;
const MAX_STRETCHED_MEGABYTES = 450;

/** Returns the time from choosing the file to its result. */
async function measureAnswerMs({ page, results }: AppPage, path: string): Promise<number> {
  const initialCount = await results.count();
  const hasNewResult = (count: number) => document.querySelectorAll("[data-status]").length > count;
  return measureMs(async () => {
    await page.locator("input[type=file]").first().setInputFiles(path);
    await page.waitForFunction(hasNewResult, initialCount, { polling: 50, timeout: 240_000 });
  });
}

/** Returns the tab's peak memory until the answer. Sampling it takes processor time, so this gives no timing. */
async function measurePeakMegabytes(app: AppPage, path: string): Promise<number> {
  const session = await app.page.context().browser().newBrowserCDPSession();
  const pending = measureAnswerMs(app, path);
  let megabytes = 0;
  do megabytes = Math.max(megabytes, await measureTabMegabytes(session));
  while (!(await Promise.race([pending, sleep(500, 0)])));
  return megabytes;
}

/** Runs `measure` in a new tab, which holds nothing from the first visit or from an earlier file. */
async function measureInNewTab(app: AppPage, measure: (tab: AppPage) => Promise<number>): Promise<number> {
  if (!app.page.isClosed()) {
    await app.open("?backend=cpu");
    await app.waitForOfflineCache();
    await app.page.close();
  }
  const tab = new AppPage(await app.page.context().newPage(), app.host);
  await tab.open("?backend=cpu");
  const result = await measure(tab);
  await tab.page.close();
  return result;
}

test("a clip is answered in time, in memory that does not grow with its length", async ({ app }) => {
  const results = [];
  for (const seconds of [10, 30]) {
    const path = createSweep(seconds, 30, "veryfast");
    const pageMs = await measureInNewTab(app, (tab) => measureAnswerMs(tab, path));
    const megabytes = await measureInNewTab(app, (tab) => measurePeakMegabytes(tab, path));
    const commandMs = await measureCliMs("diagnose", path);
    recordResult(`page: a clip of ${seconds} s`, pageMs);
    recordResult(`command: a clip of ${seconds} s`, commandMs);
    results.push({ seconds, pageMs, megabytes, commandMs });
  }
  console.table(results);
  expect.soft(results[0].pageMs).toBeLessThan(MAX_CLIP_MS);
  expect.soft(results[1].megabytes).toBeLessThan(1.25 * results[0].megabytes);
});

test("a clip that must be stretched takes little more memory", async ({ app }) => {
  const stretchedPath = runFfmpeg(
    "stretched.mp4",
    "-i",
    createSweep(30, 30, "veryfast"),
    "-c",
    "copy",
    "-aspect",
    "19:10",
  );
  const megabytes = await measureInNewTab(app, (tab) => measurePeakMegabytes(tab, stretchedPath));
  console.table([{ megabytes }]);
  expect.soft(megabytes).toBeLessThan(MAX_STRETCHED_MEGABYTES);
});

test("a DICOM file of 600 MB is not loaded whole", async ({ app }) => {
  const path = writeOutputFile("large.dcm", createDicom({ width: 1000, height: 750, frames: 400 }));
  const megabytes = await measureInNewTab(app, (tab) => measurePeakMegabytes(tab, path));
  console.table([{ megabytes }]);
  expect.soft(megabytes).toBeLessThan(MAX_FRAME_MEGABYTES);
});

test("a screenshot and a photograph", async ({ app, page }) => {
  await app.open("?backend=cpu");
  for (const name of ["scanner-screen-colour.jpg", "phone-photo.jpg"]) {
    const paths = await createScaledImages(page, `cases/${name}`);
    await measureScaling(
      name,
      (index) => measureAnswerMs(app, paths[index]),
      (index) => measureCliMs("diagnose", paths[index]),
    );
  }
});
