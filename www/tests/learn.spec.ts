import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { ROOT } from "../build/sources.ts";
import { type AppPage, CANCER, createUpload, expect, getDataPath, runCli, test } from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { createDicom } from "./fixtures/phantoms.ts";

const LESSONS = ["stages", "swarms", "thresholds", "splits", "quiz"];

const readStoredScores = (set: string) =>
  parse<Record<string, string>>(readFileSync(join(ROOT, `models/${set}.scores.csv`)), { columns: true });

/** Returns a snapshot of the lesson's text, controls, SVGs and canvases, once it has stopped changing. */
async function waitForStableSnapshot(page: Page): Promise<string> {
  const takeSnapshot = () =>
    page.locator(".lesson").evaluate((lesson: HTMLElement) => {
      const queryAll = <T extends Element>(selector: string) => [...lesson.querySelectorAll<T>(selector)];
      const computeHash = (text: string) =>
        [...text].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) | 0, 0);
      const isBusy = queryAll("[aria-busy=true], div.bitmap").length > 0;
      return JSON.stringify([
        isBusy && Math.random(),
        lesson.innerText,
        queryAll<HTMLInputElement>("input, select").map(({ value }) => value),
        queryAll("svg, .patients").map((drawing) =>
          computeHash(new XMLSerializer().serializeToString(drawing)),
        ),
        queryAll<HTMLCanvasElement>("canvas").map((canvas) => computeHash(canvas.toDataURL())),
      ]);
    });
  let previous = "";
  for (;;) {
    const current = await takeSnapshot();
    if (current === previous) return current;
    previous = current;
    await page.waitForTimeout(150);
  }
}

/** Opens the lesson's URL in a new tab, and expects the same snapshot. */
async function expectLinkToReproduce(page: Page): Promise<void> {
  const expected = await waitForStableSnapshot(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  expect(await waitForStableSnapshot(other)).toBe(expected);
  await other.close();
}

/** Sets a slider, and expects a change or a progress bar by the next animation frame. */
async function setSlider(page: Page, label: string, value: number): Promise<void> {
  await waitForStableSnapshot(page);
  const hasResponded = await page
    .getByRole("slider", { name: label })
    .evaluate(async (slider: HTMLInputElement, value) => {
      const content = document.querySelector(".lesson-content") as Element;
      const before = content.innerHTML;
      Object.assign(slider, { value }).dispatchEvent(new Event("input"));
      await new Promise((resolve) => requestAnimationFrame(resolve));
      return content.innerHTML !== before || content.querySelector("progress") !== null;
    }, value);
  expect(hasResponded, label).toBe(true);
}

const openLesson = (app: AppPage, lesson: string) => app.open(`?backend=cpu#learn/${lesson}`);

test("stages: the shipped model matches the CLI on a sample, and rejects it once degraded", async ({
  app,
  page,
}) => {
  // The build makes the sample from this image, so the test is skipped without it.
  getDataPath(CANCER.path);
  const sample = join(app.host.directory, "samples/malignantUltrasound.jpg");
  const expected = JSON.parse(runCli("diagnose", "--json", "--box", CANCER.box.join(), sample));
  await openLesson(app, "stages");
  await page.getByRole("combobox", { name: "Image" }).selectOption("malignantUltrasound");
  await page.getByText("Evidence", { exact: true }).click();
  await expect(page.locator(".finding")).toContainText(expected.advice.of_100);
  await expect(page.locator(".finding .call")).toContainText(`${Math.round(100 * expected.probability)}%`);
  await expect(page.getByText("The models were trained on these images")).toBeVisible();
  await expect(page.locator(".stages li").last()).toContainText("Look 1");
  await setSlider(page, "Added speckle", 10);
  await expect(page.locator(".finding")).toBeVisible();
  await expectLinkToReproduce(page);
  await setSlider(page, "Detail", 4);
  await expect(page.locator(".finding")).toContainText("Not scored");
});

test("stages: a classic recipe's sliders redraw its stages", async ({ app, page }) => {
  await openLesson(app, "stages?picture=synthetic&recipe=classic&seed=4");
  await expect(page.getByText("This image is synthetic")).toBeVisible();
  await expect(page.locator(".stages li").last()).toContainText("Level-set outline");
  const getCanvasHashes = async () => JSON.parse(await waitForStableSnapshot(page)).at(-1);
  const before = await getCanvasHashes();
  await setSlider(page, "Smoothing", 60);
  // The input image comes first, then the five stages before diffusion.
  expect((await getCanvasHashes()).findIndex((hash: number, index: number) => hash !== before[index])).toBe(
    6,
  );
  await expect(page.locator(".finding")).toHaveCount(0);
  await expectLinkToReproduce(page);
});

test("the user's own image stays out of the link, and goes when the list is cleared", async ({
  app,
  page,
}) => {
  await openLesson(app, "stages?picture=own&recipe=classic");
  await page
    .getByLabel("Add images")
    .setInputFiles(createUpload("Jane Doe.dcm", createDicom({ grey: (x, y) => ((x * y) % 50) / 50 })));
  await expect(page.locator(".stages canvas")).toHaveCount(9);
  await expect(page).toHaveURL(/picture=own.*seed=1/);
  expect(page.url()).not.toContain("Doe");
  await page.getByRole("link", { name: "Read", exact: true }).click();
  page.on("dialog", (dialog) => void dialog.accept());
  await app.getButton("Clear list").click();
  await page.goBack();
  await expect(page.getByText("Add an image.")).toBeVisible();
  await expect(page.locator("canvas")).toHaveCount(0);
});

test("optimisers: playback works, and moving the optimum exposes centre bias", async ({ app, page }) => {
  await openLesson(app, "swarms");
  const left = page.locator(".population-map").first();
  const round = page.getByRole("slider", { name: "Round" });
  await expect(left).toContainText("Best after 12 tries");
  await app.getButton("Step").click();
  await expect(left).toContainText("Best after 24 tries");
  await app.getButton("Play").click();
  await expect.poll(async () => Number(await round.inputValue())).toBeGreaterThan(3);
  await app.getButton("Pause").click();
  const paused = await round.inputValue();
  await page.waitForTimeout(1000);
  await expect(round).toHaveValue(paused);

  const map = left.getByRole("img");
  const { width, height } = (await map.boundingBox()) as DOMRect;
  await map.click({ position: { x: 0.85 * width, y: 0.2 * height } });
  await expect(page).toHaveURL(/x=85&y=20/);
  await setSlider(page, "Optimum down", 15);
  await waitForStableSnapshot(page);
  const [centred, moved] = (await page.locator("tbody tr").first().locator("td").allInnerTexts()).map(Number);
  expect(moved).toBeGreaterThan(1000 * centred);
  await page.getByLabel("Right").selectOption("beetle");
  await page.getByLabel("Seed").fill("7");
  await expectLinkToReproduce(page);

  await setSlider(page, "Round", 29);
  await app.getButton("Play").click();
  await expect(app.getButton("Step")).toBeDisabled();
  await expect(app.getButton("Play")).toBeVisible();
});

test("thresholds: the counts match the stored scores", async ({ app, page }) => {
  await openLesson(app, "thresholds");
  await setSlider(page, "Prevalence", 30);
  await setSlider(page, "Threshold", 20);
  const computeErrorRate = (cancer: boolean) => {
    const classRows = readStoredScores("ultrasound").filter((row) => row.cancer === String(cancer));
    return classRows.filter((row) => Number(row.by_patient) >= 0.2 !== cancer).length / classRows.length;
  };
  await expect(page.locator("li.missed strong")).toHaveText(String(Math.ceil(300 * computeErrorRate(true))));
  await expect(page.locator("li.needless strong")).toHaveText(
    String(Math.ceil(700 * computeErrorRate(false))),
  );
  const paths = await page
    .locator(".icon-array > svg path")
    .evaluateAll((elements) => elements.map((path) => path.getAttribute("d")));
  expect(paths.join("").match(/M/g)).toHaveLength(1000);

  const getThreshold = async () => Number(await page.getByRole("slider", { name: "Threshold" }).inputValue());
  const [histogram, roc] = [/^The model's probabilities/, /^The ROC/].map((name) =>
    page.getByRole("img", { name }),
  );
  const { width, height } = (await histogram.boundingBox()) as DOMRect;
  await histogram.dragTo(histogram, {
    sourcePosition: { x: width / 3, y: 50 },
    targetPosition: { x: 0.7 * width, y: 50 },
  });
  expect(await getThreshold()).toBeGreaterThan(60);
  await roc.click({ position: { x: width / 2, y: height / 20 } });
  expect(await getThreshold()).toBeLessThan(10);
  await expectLinkToReproduce(page);
});

test("splits: each strategy has the accuracy of its stored scores", async ({ app, page }) => {
  await openLesson(app, "splits");
  const rows = readStoredScores("histology");
  for (const [name, column] of [
    [/^On its own/, "on_training"],
    [/^Split by image/, "by_image"],
    [/^Split by patient/, "by_patient"],
  ] as const) {
    const correctCount = rows.filter((row) => String(Number(row[column]) >= 0.5) === row.cancer).length;
    await expect(page.getByRole("button", { name })).toContainText(
      `${((100 * correctCount) / rows.length).toFixed(1)}% (`,
    );
  }
  await expect(page.getByText("Of 617 images tested, 617 were")).toBeVisible();
  await page.getByRole("button", { name: /^Split by patient/ }).click();
  await setSlider(page, "Fold", 3);
  const testedCount = rows.filter((row) => row.patient_fold === "2").length;
  await expect(page.getByText(`Of ${testedCount} images tested, 0 were`)).toBeVisible();
  await expect(page.locator(".patients :is(.right, .wrong)")).toHaveCount(testedCount);
  await expectLinkToReproduce(page);
});

for (const set of ["ultrasound", "synthetic"]) {
  test(`quiz on ${set} cases: no answer is shown until every case has a call`, async ({ app, page }) => {
    if (set === "ultrasound") getDataPath("bus-uclm");
    await openLesson(app, `quiz?set=${set}&seed=5`);
    for (let number = 1; number <= 10; number++) {
      await expect(
        page.getByRole("heading", {
          name: `${set === "synthetic" ? "Synthetic case" : "Case"} ${number} of 10`,
        }),
      ).toBeVisible();
      await expect(page.locator(".lesson-content")).not.toContainText(/Truth|%/);
      if (number === 4) await expectLinkToReproduce(page);
      await app.getButton("Likely benign").click();
    }
    await expect(page.locator(".quiz-answers canvas")).toHaveCount(10);
    const cancers = await page.locator(".quiz-answers strong", { hasText: "Cancer" }).count();
    expect(cancers).toBeGreaterThan(0);
    await expect(page.getByText(`You. Cancers missed: ${cancers}. False alarms: 0.`)).toBeVisible();
    await expectLinkToReproduce(page);
    await app.getButton("Undo").click();
    await expect(page.getByRole("heading", { name: /10 of 10/ })).toBeVisible();
    await page.getByLabel("Seed").fill("6");
    await expect(page.getByRole("heading", { name: /ase 1 of 10/ })).toBeVisible();
  });
}

test("invalid URL settings are clamped or reset to their defaults", async ({ app, page }) => {
  await openLesson(app, "swarms?a=<b>&landscape=constructor&x=1e9&y=abc&step=-3&seed=2.4&other=1");
  await expect(page).toHaveURL(
    /swarms\?a=grey-wolf&b=differential-evolution&landscape=ackley&x=95&y=50&step=1&seed=2$/,
  );
  await page.goto(`${app.host.url}?backend=cpu#learn/swarms?step=9`);
  await expect(page.locator(".population-map").first()).toContainText("Best after 108 tries");
});

test("offline, every lesson passes axe and fits a projector and a phone", async ({ app, page }) => {
  await app.open("?backend=cpu");
  await app.goOffline();
  await page.getByRole("link", { name: "Learn" }).click();
  for (const width of [1366, 390]) {
    await page.setViewportSize({ width, height: 768 });
    for (const lesson of [
      ...LESSONS,
      "stages?recipe=classic",
      "swarms?x=80&y=25&step=8",
      "splits?way=image",
      "quiz?calls=sbubssubbs",
    ]) {
      await page.evaluate((lesson) => (location.hash = `learn/${lesson}`), lesson);
      await expect(page).toHaveURL(/&/);
      await waitForStableSnapshot(page);
      await expect(page.locator(".lesson-content :is(canvas, svg, i)").first()).toBeVisible();
      await expect(page.locator(".lesson [role=alert]")).toHaveCount(0);
      await auditAccessibility(page, `${width} ${lesson.replace(/\W/g, " ")}`);
    }
  }
});

test("the URL that the Learn link leads to survives a reload and Back", async ({ app, page }) => {
  const lesson = page.getByRole("heading", { name: "From pixels to an answer" });
  await app.open("?backend=cpu");
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page).toHaveURL(/#learn.*seed=/);
  await page.reload();
  await expect(lesson).toBeVisible();
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await expect(lesson).toHaveCount(0);
  await page.goBack();
  await expect(lesson).toBeVisible();
});
