/** The register's encryption, lock, concurrency and backups. */

import { readFileSync } from "node:fs";
import { AppPage, expect, test } from "./fixtures/app.ts";
import { PASSPHRASE } from "./fixtures/lab.ts";
import {
  createScan,
  decodeBackup,
  encodeBackup,
  readBackupFixture,
  RegisterPage,
} from "./fixtures/register.ts";
import { dumpDatabases, flattenDump, listSiteDataFiles } from "./fixtures/storage.ts";

test("nothing on disk is readable, and a restart or a wrong passphrase loses nothing", async ({
  app: { host },
  playwright,
  launchOptions,
}, info) => {
  const directory = info.outputPath("profile");
  const launchBrowser = async () => {
    const context = await playwright.chromium.launchPersistentContext(directory, {
      ...launchOptions,
      serviceWorkers: "block",
    });
    return RegisterPage.open(new AppPage(await context.newPage(), host));
  };
  let register = await launchBrowser();
  let { app, page } = register;
  await app.addFiles(createScan(1));
  await register.fillFields({ Note: "Tender since harvest" });
  await page.getByLabel("Hard or fixed lump").check();
  expect(await dumpDatabases(app)).toEqual({});
  await app.getButton("Save").click();
  await register.vault.setPassphrase();
  await expect(app.getButton("Saved")).toBeVisible();
  await page.getByRole("button", { name: /^Use \d{3}-\d{3}-\d{3}$/ }).click();
  await expect(app.getButton("Saved")).toBeVisible();
  await register.fillFields({ "Patient reference": "Wanjiru Kamau" });
  await register.save();
  await register.showView("Register");
  const records = decodeBackup(await register.makeBackup());
  expect(records).toHaveLength(1);
  await app.getButton("Lock").click();
  await expect(page.locator("body")).not.toContainText("Wanjiru");
  const dump = await dumpDatabases(app);
  await page.context().close();

  const texts = ["Wanjiru", "Okafor", "harvest", PASSPHRASE];
  const [png] = records[0].images;
  const secrets = [
    ...texts.flatMap((text) => [Buffer.from(text), Buffer.from(text, "utf16le")]),
    png.subarray(100, 116),
    createScan(1).buffer.subarray(-16),
  ];
  const files = listSiteDataFiles(directory).map((path) => readFileSync(path));
  // The database's name shows that the search covers its files.
  expect(
    files.some(
      (file) =>
        file.includes("vault/register", 0, "utf16le") ||
        file.includes(Buffer.from("vault/register", "utf16le").swap16()),
    ),
  ).toBe(true);
  expect(secrets.filter((secret) => files.some((file) => file.includes(secret)))).toEqual([]);
  // The browser may compress its files, so the records are searched too.
  expect(flattenDump(dump)).not.toMatch(new RegExp([...texts, "IHDR"].join("|")));

  register = await launchBrowser();
  ({ app, page } = register);
  await register.showView("Register");
  await register.vault.enterPassphrase("not the passphrase");
  await expect(page.getByText("That passphrase is wrong")).toBeVisible();
  expect(await dumpDatabases(app)).toEqual(dump);
  await register.vault.enterPassphrase();
  await expect(page.getByRole("list", { name: "Upcoming" })).toContainText("Wanjiru Kamau");
  expect(decodeBackup(await register.makeBackup())).toEqual(records);
  await page.context().close();
});

test("the idle lock holds after sleep, saves edits, and keeps those that it cannot save", async ({
  app,
  page,
}) => {
  await page.clock.install();
  const register = await RegisterPage.openFixture(app);
  const advanceClock = async (minutes: number) =>
    page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 60_000 * minutes);
  await register.openImages("Ámina");
  for (const note of ["First", "Second"]) {
    await advanceClock(4);
    await register.fillFields({ Note: note });
  }
  await expect(app.results).toHaveCount(2);
  await advanceClock(5);
  await page.mouse.move(9, 9);
  await expect(page.getByText("Your changes were saved")).toBeVisible();
  await expect(app.results).toHaveCount(0);

  await register.showView("Register");
  await register.vault.enterPassphrase();
  await register.openImages("Ámina");
  await expect(page.getByRole("textbox", { name: "Note" })).toHaveValue("Second");
  await register.fillFields({ Note: "Third" });
  const dump = await dumpDatabases(app);
  // An aborted transaction is what a full disk or a closed tab leaves.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key[0] === "summaries" && this.name === "values") queueMicrotask(() => this.transaction.abort());
      return put.call(this, value, key);
    };
  });
  await advanceClock(5);
  await expect(page.getByText("its changes are not saved")).toBeVisible();
  await expect(page.getByRole("textbox", { name: "Note" })).toHaveValue("Third");
  expect(await dumpDatabases(app)).toEqual(dump);
});

test("two tabs keep each other's changes, and a forgotten passphrase erases the register in both", async ({
  app,
  page,
  context,
}) => {
  const first = await RegisterPage.openFixture(app);
  const second = await RegisterPage.open(new AppPage(await context.newPage(), app.host), "#register");
  await second.vault.enterPassphrase();
  await first.openImages("Ámina");
  await second.setOutcome("Ámina", "Biopsy: benign");
  await second.openImages("Ámina");
  await first.fillFields({ Note: "From the first tab" });
  await second.fillFields({ Note: "From the second tab" });
  await first.save();
  await second.save();
  await expect(second.page.getByText("now has both versions")).toBeVisible();
  await first.showView("Register");
  await expect(first.examinations).toHaveCount(3);
  const versions = decodeBackup(await first.makeBackup()).slice(0, 2);
  expect(
    versions.map(({ summary }) => [summary.notes, summary.lesions[0].progress.outcome?.kind]).sort(),
  ).toEqual([
    ["From the first tab", "benign"],
    ["From the second tab", undefined],
  ]);

  await app.getButton("Lock").click();
  await app.getButton("Unlock").click();
  await app.getButton("I forgot the passphrase").click();
  await expect(page.getByRole("dialog")).toContainText("This erases the register");
  await app.getButton("Erase the encrypted work").click();
  await expect(app.getButton("Start a register")).toBeVisible();
  await expect(second.app.results).toHaveCount(0);
  expect(await dumpDatabases(app)).toEqual({});
});

test("a version 1 backup restores whole under another passphrase, and a bad one changes nothing", async ({
  app,
  page,
}) => {
  const backup = readBackupFixture();
  const records = decodeBackup(backup);
  const register = await RegisterPage.create(app, "another device's words");
  const emptyDump = await dumpDatabases(app);
  const setByte = (offset: number, value: number) => Buffer.from(backup).fill(value, offset, offset + 1);
  const lastImageOffset = backup.length - 100;
  const newerCase = { ...records[1], saved: { ...records[1].saved, version: 99 } };
  const cases: [Buffer, string, string?][] = [
    [backup, "does not open this backup", "not the passphrase"],
    [Buffer.from("a letter"), "is not a backup"],
    [setByte(16, 2), "in format 2, from a newer Agatha"],
    [encodeBackup([records[0], newerCase]), "in format 99, from a newer Agatha"],
    [setByte(lastImageOffset, backup[lastImageOffset] ^ 1), "incomplete or damaged"],
    [backup.subarray(0, lastImageOffset), "incomplete or damaged"],
    // Without exactly its last chunk.
    [backup.subarray(0, -32), "incomplete or damaged"],
    [Buffer.concat([backup, Buffer.of(0)]), "incomplete or damaged"],
  ];
  for (const [file, message, passphrase] of cases) {
    await register.submitBackup(file, passphrase);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(message);
    await register.closeRecord();
  }
  expect(await dumpDatabases(app)).toEqual(emptyDump);
  await register.restoreBackup(backup);
  expect(decodeBackup(await register.makeBackup())).toEqual(records);

  // The case and the outcome are merged separately: the newer of each is kept.
  await register.setOutcome("Ámina", "Biopsy: benign");
  const [amina, zainab] = decodeBackup(backup);
  Object.assign(amina.summary, { reference: "Ámina, newer", saved_at: amina.summary.saved_at + 1 });
  Object.assign(zainab.summary, { reference: "Zainab, older", saved_at: zainab.summary.saved_at - 1 });
  zainab.summary.lesions[0].progress.updated_at += 1;
  zainab.summary.lesions[0].progress.outcome.kind = "high-risk";
  await register.restoreBackup(encodeBackup([amina, zainab]));
  await expect(register.examinations).toHaveText([/Zainab 204.*high risk/, /Ámina, newer.*benign/]);

  await app.getButton("Erase everything").click();
  await expect(page.getByText("Everything is erased")).toBeVisible();
  expect(await dumpDatabases(app)).toEqual({});
});
