/** A whole visit on a phone, offline and in Spanish: from two images to a PDF, and back at follow-up. */

import type { Locator } from "@playwright/test";
import { AppPage, expect, LIKELY_BENIGN, readDataFile, test } from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { PASSPHRASE } from "./fixtures/lab.ts";
import { readMessages } from "./fixtures/messages.ts";
import { readPdf } from "./fixtures/pdf.ts";
import { mockShareSheet, readSharedFile } from "./fixtures/share-sheet.ts";

const MAX_TAP_COUNT = 10;
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true, locale: "es-MX" };
const { translate } = readMessages("es");

test("a patient goes from two images to a shared PDF, and her follow-up is found after a restart", async ({
  app: { host },
  playwright,
  launchOptions,
}, info) => {
  const views = [readDataFile(LIKELY_BENIGN.path), readDataFile("bus-uclm/images/ALWI_017.jpg")];
  const openPhone = async (offline: boolean): Promise<AppPage> => {
    const options = { ...launchOptions, ...PHONE, offline };
    const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), options);
    const app = new AppPage(await context.newPage(), host);
    await mockShareSheet(app.page);
    await app.open();
    return app;
  };
  let app = await openPhone(false);
  await app.goOffline();
  let { page } = app;
  let tapCount = 0;
  const tap = async (target: Locator): Promise<void> => {
    tapCount += 1;
    await target.tap();
  };
  const typeInto = (label: string, text: string) => page.getByLabel(label, { exact: true }).fill(text);

  const fileChooser = page.waitForEvent("filechooser");
  await tap(app.getButton(translate("welcome-choose")));
  await (await fileChooser).setFiles(views);
  await expect(app.results).toHaveCount(2);
  await tap(page.getByLabel(translate("grouping-one-patient", { count: 2 })));
  await typeInto(translate("patient-reference"), "María Núñez 0412");
  await typeInto(translate("patient-date"), "2027-01-09");
  await typeInto(translate("result-age-label"), "34");
  await tap(app.getButton(translate("side-left")));
  await tap(app.getButton(translate("result-confirm-outline")));
  await expect(page.locator(".answer")).toContainText(/Probablemente benigno.*6 meses.*8 de julio de 2027/);
  await tap(app.getButton(translate("register-state-unsaved")));
  await typeInto(translate("storage-passphrase"), PASSPHRASE);
  await typeInto(translate("storage-repeat"), PASSPHRASE);
  await tap(app.getButton(translate("storage-create-submit")));
  await expect(app.getButton(translate("register-state-saved"))).toBeVisible();
  await tap(page.locator(".action-bar").getByRole("button", { name: translate("report-open") }));
  await expect(page.getByRole("dialog").locator("canvas")).toHaveCount(3);
  await auditAccessibility(page, "referral");
  await tap(page.getByRole("dialog").getByRole("button", { name: translate("letter-share"), exact: true }));
  const pdf = readPdf(await readSharedFile(page), "referral");
  expect(tapCount).toBeLessThanOrEqual(MAX_TAP_COUNT);
  expect([pdf.pageCount, pdf.jpegs.length]).toEqual([1, 3]);
  for (const expected of [
    "María Núñez 0412",
    translate("side-left"),
    "8 de julio de 2027",
    translate("app-translation-notice"),
  ]) {
    expect(pdf.text).toContain(expected);
  }
  await page.context().close();

  app = await openPhone(true);
  ({ page } = app);
  await expect(page.locator("body")).not.toContainText("Núñez");
  await page.getByRole("link", { name: translate("view-register") }).tap();
  await typeInto(translate("storage-passphrase"), PASSPHRASE);
  await app.getButton(translate("storage-unlock-submit")).tap();
  await page.getByRole("searchbox").fill("nunez");
  const followUps = page.getByRole("region", { name: translate("register-follow-ups") });
  await expect(followUps.getByRole("listitem")).toHaveText([/María Núñez 0412.*8 de julio de 2027/]);
  await auditAccessibility(page, "register");
  await page.context().close();
});
