/** Times opening and searching a register of 5,000 examinations, in a browser profile on disk. */

import { writeFileSync } from "node:fs";
import { addDays } from "../www/src/dates.ts";
import { AppPage, expect, test } from "../www/tests/fixtures/app.ts";
import { PASSPHRASE } from "../www/tests/fixtures/lab.ts";
import {
  type BackupRecord,
  decodeBackup,
  encodeBackup,
  readBackupFixture,
  RegisterPage,
} from "../www/tests/fixtures/register.ts";
import { computeMedian, recordResult } from "./measure.mts";

const EXAMINATION_COUNT = 5000;
const ROUND_COUNT = 5;

/** Each has two small images and an open follow-up. */
function createRecords(): BackupRecord[] {
  const [template] = decodeBackup(readBackupFixture());
  return Array.from({ length: EXAMINATION_COUNT }, (_, index) => {
    const date = addDays("2022-01-01", (index * 7919) % 1800);
    const lesion = { ...template.summary.lesions[0], id: crypto.randomUUID(), due_date: addDays(date, 180) };
    const reference = `Ámina Okafor ${100_000 + index}`;
    return {
      ...template,
      summary: { ...template.summary, id: crypto.randomUUID(), reference, date, lesions: [lesion] },
    };
  });
}

/** Runs in the page. Returns the ms from submitting the passphrase to the painted lists, and from a query to its one result. */
async function measureOpenAndSearch(count: number): Promise<[number, number]> {
  const measureUntilPainted = async (action: () => void, text: string) => {
    const startTime = performance.now();
    action();
    while (!document.querySelector("main")?.textContent.includes(text))
      await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - startTime;
  };
  const openMs = await measureUntilPainted(
    () => document.querySelector<HTMLFormElement>("dialog form").requestSubmit(),
    `Newest first (${count})`,
  );
  const input = document.querySelector<HTMLInputElement>("input[type=search]");
  input.value = "amina ١٠٤٣٢١";
  return [
    openMs,
    await measureUntilPainted(() => input.dispatchEvent(new Event("input")), "Search results (1)"),
  ];
}

test("the register opens and searches 5,000 examinations in under a second", async ({
  app: { host },
  playwright,
  launchOptions,
}, info) => {
  const context = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    launchOptions,
  );
  const app = new AppPage(await context.newPage(), host);
  const register = await RegisterPage.create(app);
  await app.waitForOfflineCache();
  const backupPath = info.outputPath("register.backup");
  writeFileSync(backupPath, encodeBackup(createRecords()));
  const measureMs = async (task: () => Promise<unknown>) => {
    const startTime = performance.now();
    await task();
    return performance.now() - startTime;
  };
  const restoreMs = await measureMs(() => register.restoreBackup(backupPath));
  const rounds: [number, number][] = [];
  while (rounds.length < ROUND_COUNT) {
    await app.page.reload();
    await app.waitForStartup();
    await app.page.getByLabel("Passphrase", { exact: true }).fill(PASSPHRASE);
    rounds.push(await app.page.evaluate(measureOpenAndSearch, EXAMINATION_COUNT));
  }
  console.log(rounds);
  app.page.setDefaultTimeout(0);
  const backupMs = await measureMs(() => register.makeBackup());
  await context.close();
  const results = {
    "unlock and open": computeMedian(rounds.map(([openMs]) => openMs)),
    search: computeMedian(rounds.map(([, searchMs]) => searchMs)),
    restore: restoreMs,
    "back up": backupMs,
  };
  console.table(results);
  for (const [name, ms] of Object.entries(results)) recordResult(`register: 5,000 examinations, ${name}`, ms);
  expect(results["unlock and open"] + results.search).toBeLessThan(1000);
});
