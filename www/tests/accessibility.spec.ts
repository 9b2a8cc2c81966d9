import {
  CANCER,
  createUpload,
  expect,
  MAMMOGRAM,
  readDataFile,
  readStoredFixture,
  test,
} from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { createDicom } from "./fixtures/phantoms.ts";

for (const [viewport, colorScheme] of [
  [{ width: 1366, height: 768 }, "dark"],
  [{ width: 390, height: 844 }, "light"],
] as const) {
  test.describe(`at ${viewport.width} px, in the ${colorScheme} theme`, () => {
    test.use({ viewport, colorScheme });

    test("every screen passes axe and fits the width", async ({ app, page }) => {
      await app.open();
      await auditAccessibility(page, "welcome");
      await app.diagnoseFiles(
        createUpload("a loop", createDicom({ frames: 2 })),
        createUpload("letter.doc", "text"),
      );
      await app.getButton("Window").click();
      await page.getByText("File details").click();
      await auditAccessibility(page, "refusal");
      await app.addFiles(createUpload("case.zip", readStoredFixture("case-version-1.zip")));
      await expect(app.viewport).toHaveAccessibleName("Image 3");
      await auditAccessibility(page, "saved case");
      for (const dialog of ["Share…", "Save case…", "Save table…", "Settings", "Help"]) {
        await app.getButton(dialog).click();
        await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
        await auditAccessibility(page, dialog);
        await page.keyboard.press("Escape");
        await expect(app.getButton(dialog)).toBeFocused();
      }
    });

    test("a real result passes axe with its details open", async ({ app, page }) => {
      const mammogram = readDataFile(MAMMOGRAM.path);
      const cancer = readDataFile(CANCER.path);
      await app.open();
      await app.diagnoseFiles(mammogram);
      await auditAccessibility(page, "proposals");
      await app.diagnoseFiles(cancer);
      await auditAccessibility(page, "result");
      await app.getButton("Heat map").click();
      for (const summary of await page.locator("summary").all()) await summary.click();
      await expect(page.locator(".stages")).toBeVisible();
      await auditAccessibility(page, "details");
    });
  });
}
