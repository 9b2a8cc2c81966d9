/** Examinations: grouping by hand, a lesion's answer, the referral rule, mammographic views and case files. */

import { strFromU8, unzipSync } from "fflate";
import {
  type AppPage,
  CANCER,
  createUpload,
  expect,
  LIKELY_BENIGN,
  MAMMOGRAM,
  readDataFile,
  readStoredFixture,
  test,
} from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { createDicom } from "./fixtures/phantoms.ts";

/** A blank image is refused at once, which leaves the action to the clinician's findings. */
async function addBlankImages(app: AppPage, ...patients: string[]): Promise<void> {
  await app.diagnoseFiles(
    ...patients.map((patient, index) => createUpload(`scan-${index}`, createDicom({ patient }))),
  );
}

test("two views give one short answer, and show that they disagree", async ({ app, page }) => {
  const files = [readDataFile(LIKELY_BENIGN.path, "a"), readDataFile(CANCER.path, "b")];
  await app.open();
  await app.diagnoseFiles(...files);
  const answer = page.locator(".answer");
  await page.getByLabel("Date of examination").fill("2027-01-09");
  await page.getByLabel("Patient's age").fill("30");
  await expect(answer).toContainText(/Likely benign.*Scan again in 6 months\. Due: 8 July 2027\./);
  await page.getByLabel("Hard or fixed lump").check();
  await expect(answer).toContainText(/Uncertain.*Refer to a breast specialist within 2 weeks\./);

  await page.getByLabel("Both images are one patient's").check();
  await expect(answer).toContainText(/Suspicious.*The images disagree\..*Refer for biopsy within 2 weeks\./);
  await expect(page.locator(".view-strip > button")).toHaveText([/Uncertain/, /Suspicious/]);
  expect((await answer.innerText()).split(/\s+/).length).toBeLessThan(40);
  expect((await app.resultPanel.innerText()).match(/\d+%|of 100/gi)).toHaveLength(1);
  await page.getByText("Evidence", { exact: true }).click();
  await expect(app.resultPanel).toContainText(/estimate for image 2.*worst source.*NICE guideline NG12/);

  await app.getButton("Show image 2, which set this call").click();
  await expect(app.viewport).toHaveAccessibleName("Image 2");
  await app.getButton("Previous image").click();
  await app.getButton("Confirm the outline").click();
  await expect(app.getButton("Outline confirmed")).toHaveAttribute("aria-pressed", "true");
  await app.drag(LIKELY_BENIGN.box);
  await expect(app.getButton("Confirm the outline")).toBeVisible();
});

test("images are grouped by hand without losing a sign, and a regrouping can be undone", async ({
  app,
  page,
}) => {
  await app.open();
  await addBlankImages(app, "", "", "", "");
  await page.getByLabel("Patient reference").fill("A-1");
  await app.getButton("Next image").click();
  await page.getByLabel("Enlarged axillary nodes").check();
  await app.getButton("Same patient as the previous image").click();
  const cases = page.locator(".case");
  await expect(cases.locator("h3")).toHaveText(["A-1"]);
  await expect(page.getByLabel("Enlarged axillary nodes")).toBeChecked();

  await app.getButton("Undo the regrouping").click();
  await expect(cases).toHaveCount(0);
  await app.getButton("Previous image").click();
  await expect(page.getByLabel("Enlarged axillary nodes")).not.toBeChecked();

  await app.results.nth(3).click();
  await page.getByLabel("It belongs to").selectOption({ label: "A-1" });
  await app.getButton("Left breast").click();
  await page.getByLabel("Clock position").selectOption("2");
  await page.getByLabel("It shows").selectOption({ label: "Another lesion" });
  await app.getButton("Right breast").click();
  await expect(cases.locator(".breast")).toHaveText([
    /Lesion 1: Left breast, 2 o'clock/,
    /Lesion 2: Right breast/,
  ]);

  await app.resultPanel.getByRole("button", { name: /^Lesion 1: .*Not read/ }).click();
  await expect(app.viewport).toHaveAccessibleName("Image 1");
  await app.resultPanel.getByRole("button", { name: /^Lesion 2/ }).click();

  page.on("dialog", (dialog) => dialog.accept());
  await app.getButton("Remove").click();
  await expect(app.results).toHaveCount(3);
  await app.getButton("Restore image 4").click();
  await expect(cases.locator(".breast")).toHaveCount(2);
});

test("a further view joins its lesion, unless its tags name another patient", async ({ app, page }) => {
  await app.open();
  await addBlankImages(app, "Doe^Jane");
  await app.getButton("Left breast").click();
  const views = [{}, { side: "R" as const }, { patient: "Roe^Mary" }];
  await page
    .getByLabel("Add another view")
    .setInputFiles(views.map((tags, index) => createUpload(`view-${index}`, createDicom(tags))));
  await expect(app.results).toHaveCount(4);
  await expect(page.locator(".case .breast")).toHaveText([/Left breast.*2 of 2/, /Right breast.*1 of 1/]);
  await expect(page.getByRole("alert").filter({ hasText: "names another patient" })).toBeVisible();
  await app.results.last().click();
  await expect(app.getButton("Same patient as the previous image")).toHaveCount(0);
});

test("a clinic's rule applies at once and is kept, unless it would delay a cancer", async ({ app, page }) => {
  const showAction = async (): Promise<void> => {
    await app.open();
    await addBlankImages(app, "");
    await page.getByLabel("Your BI-RADS category").selectOption("4b");
  };
  await showAction();
  await expect(page.locator(".answer")).toHaveText(/Not scored.*Refer for biopsy within 2 weeks\./);
  await app.getButton("Settings").click();
  await page.getByText("Referral rule", { exact: true }).click();
  const row = page.getByRole("group", { name: /^Suspicious/ });
  await row.getByLabel("Days").fill("5");
  await row.getByLabel("Days").blur();
  await row.getByLabel("Action").selectOption("follow-up");
  await expect(page.getByRole("dialog")).toContainText('not applied. "Suspicious" needs a referral');
  await auditAccessibility(page, "rule");
  page.on("dialog", (dialog) => dialog.accept());
  await showAction();
  await expect(page.locator(".answer")).toContainText("Refer for biopsy within 5 days.");
});

test("settings of format 1 apply, and a damaged one leaves the others", async ({ app, page }) => {
  const stored = JSON.parse(readStoredFixture("settings-version-1.json").toString());
  await app.open();
  await page.evaluate(
    ([url, text]) => localStorage.setItem(`${url}#settings`, text),
    [app.host.url, JSON.stringify({ ...stored, language: 7 })],
  );
  await app.open();
  await addBlankImages(app, "");
  await page.getByLabel("Hard or fixed lump").check();
  await expect(page.locator(".answer")).toContainText("Refer to a breast specialist within 3 days.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("mammograms are labelled by view and hung back to back", async ({ app, page }) => {
  const views = [
    ["L", "CC"],
    ["R", "MLO"],
    ["R", "CC"],
  ] as const;
  await app.open();
  await app.diagnoseFiles(
    ...views.map(([side, view]) => createUpload(side + view, createDicom({ study: "1.2", side, view }))),
  );
  await expect(page.locator(".view-strip > button")).toHaveText([/Left CC/, /Right CC/, /Right MLO/]);
  await app.getButton("Four views").click();
  const slots = page.locator(".hanging button");
  await expect(slots).toHaveText(["Right CC", "Left CC", "Right MLO", "Left MLO: no image"]);
  await expect(slots.locator("canvas")).toHaveCount(3);
  await auditAccessibility(page, "hanging");
  await slots.nth(2).click();
  await expect(app.viewport).toHaveAccessibleName("Image 3");
});

test("a boxed mass has a size in mm once the mammogram has a scale", async ({ app, page }) => {
  const mammogram = readDataFile(MAMMOGRAM.path);
  await app.open();
  await app.diagnoseFiles(mammogram);
  await app.drag(MAMMOGRAM.box);
  await expect(page.locator(".measurements")).toContainText(/6\d by 8\d pixels/);
  await app.getButton("Ruler").click();
  await app.drag([200, 200, 0, 400]);
  await page.getByLabel("True length").fill("100");
  await app.getButton("Set the scale").click();
  await expect(page.locator(".measurements")).toContainText(/1[56] by 2[01] mm/);
});

test("a version 2 case file opens whole, and is saved again unchanged", async ({ app, page }) => {
  const readIndex = (zip: Uint8Array) => JSON.parse(strFromU8(unzipSync(zip)["agatha-case.json"]));
  const fixture = readStoredFixture("case-version-2.zip");
  await app.open();
  await app.addFiles(createUpload("case.zip", fixture));
  await expect(page.locator(".breast").first()).toHaveText(/Left breast, 2 o'clock, 3\.5 cm from the nipple/);
  await expect(page.getByLabel("Date of examination")).toHaveValue("2027-01-09");
  await expect(page.getByLabel("Hard or fixed lump")).toBeChecked();
  await expect(page.getByLabel("Your BI-RADS category")).toHaveValue("4b");
  await app.getButton("Save case…").click();
  expect(readIndex((await app.clickAndDownload("Save case file")).buffer)).toEqual(readIndex(fixture));
});

test("a date from the tags leaves the device only with the other identifiers", async ({ app, page }) => {
  await app.open();
  await app.diagnoseFiles(createUpload("a", createDicom({ date: "20261103" })));
  await expect(page.getByLabel("Date of examination")).toHaveValue("2026-11-03");
  for (const includesIdentifiers of [false, true]) {
    await app.getButton("Save case…").click();
    await page.getByLabel("Include file names").setChecked(includesIdentifiers);
    const { buffer } = await app.clickAndDownload("Save case file");
    expect(/2026-?11-?03/.test(buffer.toString("latin1"))).toBe(includesIdentifiers);
  }
});
