/** Saving, follow-ups, comparison and outcomes in the register. */

import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import {
  createScan,
  decodeBackup,
  encodeBackup,
  readBackupFixture,
  RegisterPage,
} from "./fixtures/register.ts";

test("version 1 opens, is searched in any script, and lists its follow-ups", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const register = await RegisterPage.openFixture(app);
  await expect(page.getByRole("list", { name: "Overdue" })).toHaveText(
    /Ámina Okafor 17.*9 July 2025.*Scan again/,
  );
  await expect(register.followUps).toHaveCount(1);
  await auditAccessibility(page, "register");
  const cases = [
    ["AMINA", ["Ámina"]],
    ["٢٠٤", ["Zainab"]],
    ["۱۷ okafor", ["Ámina"]],
    ["2025-02", ["Zainab"]],
    ["harvest", ["Ámina"]],
    ["amina 204", []],
    ["", ["Zainab", "Ámina"]],
  ] as const;
  for (const [query, expected] of cases) {
    await page.getByRole("searchbox").fill(query);
    await expect(register.examinations, query).toContainText([...expected]);
    await expect(register.examinations, query).toHaveCount(expected.length);
  }

  await register.setOutcome("Zainab", "Biopsy: inconclusive");
  await expect(register.followUps).toContainText(["Zainab", "Ámina"]);
  await register.showRecord("Zainab");
  await auditAccessibility(page, "record");
  await page.getByLabel("The follow-up is done").check();
  await register.closeRecord();
  await expect(register.followUps).toHaveText([/Ámina/]);
  await register.showRecord("Ámina");
  await app.getButton("Delete").click();
  await expect(register.examinations).toHaveText([/Zainab/]);
  await expect(register.followUps).toHaveCount(0);

  // Saving again keeps the outcome. A new action is not done yet.
  await register.openImages("Zainab");
  await expect(app.imageCanvas).toHaveJSProperty("width", 48);
  await page.getByRole("combobox", { name: "Your BI-RADS category" }).selectOption("3");
  await register.save();
  await register.showView("Register");
  await expect(register.examinations).toHaveText([/Zainab.*inconclusive/]);
  await expect(register.followUps).toHaveCount(1);
});

test("a new examination is compared on the same side, and closes a follow-up only when linked", async ({
  app,
  page,
}) => {
  const register = await RegisterPage.openFixture(app);
  const { comparison } = register;
  await register.showRecord("Ámina");
  await page.getByLabel("Add a new examination").setInputFiles(createScan(4, { patient: "Someone^Else" }));
  await expect(page.getByText("The files name another patient")).toBeVisible();
  await expect(page.getByLabel("Patient reference")).toHaveValue("");

  await register.showRecord("Ámina");
  await page.getByLabel("Add a new examination").setInputFiles(createScan(5, { side: undefined }));
  await expect(page.getByLabel("Patient reference")).toHaveValue("Ámina Okafor 17");
  await expect(comparison).toContainText("State the side");
  const sides = page.getByRole("group", { name: "Side" });
  await sides.getByText("Right breast").click();
  await expect(comparison).toContainText("none is recorded for this side");
  await sides.getByText("Left breast").click();
  await expect(comparison).toContainText("unknown, because a size is missing");
  for (const [size, expected] of [
    ["10", "The two recorded sizes are equal."],
    ["8", "Smaller by 2 mm (20%)."],
    ["13", "Larger by 3 mm (30%)."],
  ]) {
    await register.fillFields({ "Your size (mm)": size });
    await expect(comparison).toContainText(expected);
  }
  await expect(comparison).toContainText("10 January 2025");
  await expect(comparison.locator("canvas")).toHaveCount(2);
  await auditAccessibility(page, "comparison");

  const overdue = page.getByRole("list", { name: "Overdue" });
  await register.save();
  await register.showView("Register");
  await expect(register.examinations).toHaveCount(3);
  await expect(overdue).toContainText("9 July 2025");
  await register.showView("Read");
  await comparison.getByLabel("This is the same lesion").check();
  await register.save();
  await register.showView("Register");
  await expect(register.examinations).toHaveCount(3);
  await expect(overdue).toHaveCount(0);

  await register.showRecord("Ámina");
  await app.getButton("Delete").click();
  await expect(overdue).toContainText("9 July 2025");
});

test("a later scan does not close a referral, and biopsy results go to the Lab by patient", async ({
  app,
  page,
}) => {
  const [amina, zainab] = decodeBackup(readBackupFixture());
  const later = structuredClone(amina);
  later.images = amina.images.map((image) => Buffer.from(image));
  Object.assign(later.summary, {
    id: crypto.randomUUID(),
    date: "2025-03-01",
    reference: "amina okafor ١٧",
    patient_key: undefined,
  });
  Object.assign(later.summary.lesions[0], { id: crypto.randomUUID(), follows: amina.summary.lesions[0].id });
  amina.summary.lesions[0].action = "biopsy";
  zainab.saved.images[0].finding = { ...zainab.saved.images[0].finding, boxed: true, box: [4, 5, 30, 20] };
  later.saved.images[0].finding.box = [1, 1, 20, 20];
  const register = await RegisterPage.create(app);
  await register.restoreBackup(encodeBackup([amina, later, zainab]));
  await expect(register.followUps).toContainText(["Refer for biopsy", "Scan again"]);

  await register.setOutcome("10 January", "Biopsy: benign");
  await register.setOutcome("1 March", "Biopsy: benign");
  await expect(register.followUps).toHaveCount(0);
  await app.getButton("Check in the Lab: Breast ultrasound (3)").click();
  await expect(page.getByText(/^Check on my data: Breast ultrasound/)).toHaveJSProperty("selected", true);
  await register.showView("Register");
  await app.getButton("Lock").click();
  await page.getByRole("link", { name: "Lab" }).click();
  await expect(page.getByRole("group", { name: "Classes" })).toContainText(/benign.*malignant/);
  const exported = await app.clickAndDownload("Export project");
  const { samples } = JSON.parse(strFromU8(unzipSync(exported.buffer)["agatha-project.json"])).sources[0];
  const rows = samples.map(({ label, age, lesion }) => [label, age ?? null, lesion ?? null]).sort();
  expect(rows).toEqual([...Array(4).fill(["benign", null, null]), ["malignant", 58, [4, 5, 30, 20]]]);
  expect(new Set(samples.map(({ patient }) => patient)).size).toBe(2);
  expect(JSON.stringify(samples)).not.toMatch(/okafor|zainab/i);
  expect(Object.values(unzipSync(exported.buffer)).map((bytes) => Buffer.from(bytes))).toContainEqual(
    zainab.images[0],
  );
});
