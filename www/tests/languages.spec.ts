/** The page in each language, on a phone. */

import { LANGUAGES } from "../src/i18n/languages.ts";
import { CANCER, createUpload, expect, LIKELY_BENIGN, readDataFile, test } from "./fixtures/app.ts";
import { auditAccessibility } from "./fixtures/audit.ts";
import { readMessages } from "./fixtures/messages.ts";

const MIN_TARGET_SIDE = 44;

test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true, locale: "pt-BR" });

test("the language follows the address, then the switch, then the browser", async ({ app, page }) => {
  const root = page.locator("html");
  await app.open();
  await expect(root).toHaveAttribute("lang", "pt");
  await app.open("?lang=ar");
  await expect(root).toHaveAttribute("dir", "rtl");
  await app.diagnoseFiles(createUpload("empty.png", ""));
  await app.selectLanguage("fr");
  await expect(app.resultPanel).toContainText(readMessages("fr").translateIfPresent("image-empty"));
  await page.reload();
  await expect(root).toHaveAttribute("lang", "fr");
});

test("the image and a short answer fit the first screen in every language", async ({ app, page }) => {
  const files = [readDataFile(LIKELY_BENIGN.path), readDataFile(CANCER.path)];
  await app.open("?lang=en");
  await app.diagnoseFiles(...files);
  await page.getByText("How reliable is this model?").click();
  const listSentences = async () =>
    (await page.locator(".result :is(p, li, summary, label > span)").allInnerTexts()).filter((text) =>
      /[a-z]+ [a-z]+/.test(text.replace("et al.", "")),
    );
  const englishSentences = await listSentences();
  for (const language of LANGUAGES) {
    await app.selectLanguage(language);
    await page.evaluate(() => scrollTo(0, 0));
    const answer = page.locator(".answer");
    await expect(answer).toContainText(readMessages(language).translateIfPresent("decision-likely-benign"));
    expect((await answer.innerText()).split(/\s+/).length).toBeLessThan(40);
    const [answerBox, barBox] = [await answer.boundingBox(), await page.locator(".action-bar").boundingBox()];
    expect(answerBox.y + answerBox.height, language).toBeLessThanOrEqual(barBox.y);
    await expect(app.viewport).toBeInViewport({ ratio: 1 });
    if (language !== "en")
      expect((await listSentences()).filter((text) => englishSentences.includes(text))).toEqual([]);

    const smallTargets = await page
      .locator("button, a, select, summary, textarea, .button, .checkbox")
      .evaluateAll(
        (elements, minSide) =>
          elements
            .filter((element) => {
              const { width, height } = element.getBoundingClientRect();
              return element.checkVisibility() && Math.round(Math.min(width, height)) < minSide;
            })
            .map((element) => element.outerHTML),
        MIN_TARGET_SIDE,
      );
    expect(smallTargets).toEqual([]);
    await auditAccessibility(page, language);
  }
});
