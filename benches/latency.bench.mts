/** The latency of each task's diagnosis and of each export, and the peak memory of one diagnosis. */

import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "../www/node_modules/fflate/esm/index.mjs";
import {
  AppPage,
  createUpload,
  expect,
  getDataPath,
  IDC_PATCH,
  readDataFile,
  runCli,
  test,
} from "../www/tests/fixtures/app.ts";
import { createSmallDataset, LabPage } from "../www/tests/fixtures/lab.ts";
import { tileImage } from "../www/tests/fixtures/pixels.ts";
import { computeMedian, measureTabMegabytes, recordResult } from "./measure.mts";
import {
  createScaledImages,
  measureCliMs,
  measureMs,
  measureScaling,
  SIZE_FACTOR,
  writeOutputFile,
} from "./scaling.mts";

const ULTRASOUND = "bus-uclm/images/FLKA_004.jpg";

/** Returns the time from selecting the file to its result, measured in the page. */
async function measureDiagnosisMs({ page, results }: AppPage, path: string, status = "ok"): Promise<number> {
  const handle = await page.evaluateHandle(() => {
    const countResults = () => document.querySelectorAll("[data-status]").length;
    const completion = Promise.withResolvers<number>();
    let initialCount = countResults();
    let startTime = 0;
    addEventListener(
      "change",
      () => {
        initialCount = countResults();
        startTime = performance.now();
      },
      {
        once: true,
        capture: true,
      },
    );
    const observer = new MutationObserver(
      () => countResults() > initialCount && completion.resolve(performance.now() - startTime),
    );
    observer.observe(document.body, { subtree: true, attributes: true, childList: true });
    return { ms: completion.promise.finally(() => observer.disconnect()) };
  });
  await page.locator("input[type=file]").first().setInputFiles(path);
  const ms = await handle.evaluate(({ ms }) => ms);
  await expect(results.last()).toHaveAttribute("data-status", status, { timeout: 1000 });
  return ms;
}

test("each task's answer", async ({ app, page }) => {
  await app.open("?backend=cpu");
  const createPatchGrid = async (columnCount: number, rowCount: number) =>
    writeOutputFile(
      `${columnCount * rowCount}.png`,
      await tileImage(page, readDataFile(IDC_PATCH.path).buffer, columnCount, rowCount),
    );
  const tasks = [
    ["ultrasound", "Ultrasound, no box", await createScaledImages(page, ULTRASOUND)],
    [
      "mammography",
      "Mammogram, regions proposed",
      await createScaledImages(page, "cbis-ddsm/images/00001_LEFT_CC.jpg"),
      "needs-box",
    ],
    [
      "histology",
      "Histology field",
      await createScaledImages(page, "breakhis/images/SOB_B_A-14-22549AB-100-002.jpg"),
    ],
    ["idc", "IDC, 4 and 40 patches", [await createPatchGrid(2, 2), await createPatchGrid(8, 5)]],
  ] as const;
  for (const [task, name, paths, status] of tasks) {
    await page.getByLabel("Read new images as").selectOption(task);
    await measureDiagnosisMs(app, paths[0], status);
    await measureScaling(
      name,
      (sizeIndex) => measureDiagnosisMs(app, paths[sizeIndex], status),
      (sizeIndex) => measureCliMs("diagnose", "--task", task, paths[sizeIndex]),
    );
  }
});

/** It counts from choosing the file, and so includes decoding. The processor time is that of every Chromium process. */
test("an ultrasound outline appears within 200 ms of decoding", async ({ app, page, browser }) => {
  await app.open("?backend=cpu");
  await app.waitForOfflineCache();
  const session = await browser.newBrowserCDPSession();
  const getCpuMs = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, { cpuTime }) => sum + 1000 * cpuTime,
      0,
    );
  const times = await page.evaluateHandle(() => {
    const state = { start: 0, outline: 0 };
    addEventListener("change", () => Object.assign(state, { start: performance.now(), outline: 0 }), true);
    new MutationObserver(() => {
      if (document.querySelector("polygon.candidate")) state.outline ||= performance.now();
    }).observe(document.body, { subtree: true, childList: true });
    return state;
  });
  const [outlineTimes, cpuTimes]: number[][] = [[], []];
  for (let number = 101; number <= 121; number++) {
    const cpuStart = await getCpuMs();
    await measureDiagnosisMs(app, getDataPath(`breast-usg/images/case${number}.jpg`));
    cpuTimes.push((await getCpuMs()) - cpuStart);
    const { start, outline } = await times.jsonValue();
    if (outline) outlineTimes.push(outline - start);
  }
  console.log(`| Ultrasound: processor time | ${computeMedian(cpuTimes).toFixed(0)} |`);
  console.log(
    `| Ultrasound: from choosing the file to the outline | ${computeMedian(outlineTimes)?.toFixed(0)} |`,
  );
  recordResult("ultrasound-outline", computeMedian(outlineTimes));
  expect(computeMedian(outlineTimes)).toBeLessThan(200);
});

test("segmentation", async ({ app, page }) => {
  const [directory] = createSmallDataset("bus-uclm", ["benign", "malignant"], 8);
  const model = test.info().outputPath("own.agatha");
  runCli("train", "wavelet-network", directory, "--tuner", "none", "--whole-image", "--out", model);
  await (await LabPage.open(app)).importData(createUpload("own.agatha", readFileSync(model)));
  await app.getButton("Use for diagnosis").click();
  const paths = await createScaledImages(page, ULTRASOUND);
  await measureScaling(
    "Level-set outline, in a `wavelet-network` answer",
    (sizeIndex) => measureDiagnosisMs(app, paths[sizeIndex]),
    (sizeIndex) => measureCliMs("diagnose", "--model", model, paths[sizeIndex]),
  );
});

test("export", async ({ app, context }) => {
  const tabs = [app, new AppPage(await context.newPage(), app.host)];
  for (const [sizeIndex, tab] of tabs.entries()) {
    await tab.open("?backend=cpu");
    // Ultrasound is rejected as histology before inference, which saves time, and is still exported.
    await tab.page.getByLabel("Read new images as").selectOption("histology");
    const images = Array.from({ length: 4 * SIZE_FACTOR ** sizeIndex }, (_, index) => [
      `case/${index}.jpg`,
      readDataFile(ULTRASOUND).buffer,
    ]);
    await tab.addFiles(createUpload("case.zip", zipSync(Object.fromEntries(images))));
    await expect(tab.results).toHaveCount(images.length);
    await tab.page.getByLabel("are one patient's").check();
    await tab.getButton("Save case…").click();
    const members = Object.keys(unzipSync((await tab.clickAndDownload("Save case file")).buffer));
    expect(members.filter((name) => name.endsWith(".png"))).toHaveLength(images.length);
  }
  const createExportTimer = (openButton: string, saveButton: string) => async (sizeIndex: number) => {
    await tabs[sizeIndex].page.bringToFront();
    await tabs[sizeIndex].getButton(openButton).click();
    return measureMs(() => tabs[sizeIndex].clickAndDownload(saveButton));
  };
  await measureScaling("Save a table of 4 and 40 images", createExportTimer("Save table…", "Save CSV"));
  await measureScaling("Save a case of 4 and 40 images", createExportTimer("Save case…", "Save case file"));
});

/** A first visit also holds download buffers and Playwright's copy of them, so it has no limit. */
test("one diagnosis peaks under 300 MB", async ({ app: { host }, browser, context }) => {
  const browserSession = await browser.newBrowserCDPSession();
  const image = readDataFile(ULTRASOUND);
  const measureVisitMemory = async (visitName: string) => {
    let peakMegabytes = 0;
    const app = new AppPage(await context.newPage(), host);
    const timer = setInterval(
      async () => (peakMegabytes = Math.max(peakMegabytes, await measureTabMegabytes(browserSession))),
      25,
    );
    await app.open("?backend=cpu");
    await expect(await app.diagnoseFiles(image)).toHaveAttribute("data-status", "ok");
    clearInterval(timer);
    console.log(
      `| The tab's memory at most, from a ${visitName} visit to its answer | ${peakMegabytes} MB |`,
    );
    await app.waitForOfflineCache();
    await app.page.close();
    return peakMegabytes;
  };
  await measureVisitMemory("first");
  // The service worker keeps the first tab's process, and its memory, until it is stopped.
  const session = await context.newCDPSession(context.pages()[0]);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await expect.poll(() => measureTabMegabytes(browserSession)).toBeLessThan(100);
  expect(await measureVisitMemory("later")).toBeLessThan(300);
});
