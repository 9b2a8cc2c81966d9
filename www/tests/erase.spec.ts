import { readFileSync } from "node:fs";
import { AppPage, expect, test as base } from "./fixtures/app.ts";
import { createPhantomZip, LabPage } from "./fixtures/lab.ts";
import { listSiteDataFiles, loadDatabases, readDatabaseFixture } from "./fixtures/storage.ts";

interface DiskProfile {
  app: AppPage;
  getByteCount: () => number;
  findFilesWith: (text: string) => string[];
}

/** Other tests get a private window, whose storage is in memory. */
const test = base.extend<{ profile: DiskProfile }>({
  profile: async ({ app, playwright, launchOptions }, use, info) => {
    const directory = info.outputPath("profile");
    const context = await playwright.chromium.launchPersistentContext(directory, launchOptions);
    // Chromium may delete a file between the listing and the read.
    const readIfPresent = (path: string): Buffer => {
      try {
        return readFileSync(path);
      } catch {
        return Buffer.alloc(0);
      }
    };
    await use({
      app: new AppPage(await context.newPage(), app.host),
      getByteCount: () =>
        listSiteDataFiles(directory).reduce((sum, path) => sum + readIfPresent(path).length, 0),
      findFilesWith: (text) =>
        listSiteDataFiles(directory).filter((path) =>
          (["utf8", "utf16le"] as const).some((encoding) => readIfPresent(path).includes(text, 0, encoding)),
        ),
    });
    await context.close();
  },
});

test("erasing frees the disk while the page is still open", async ({ profile }) => {
  const { app, getByteCount, findFilesWith } = profile;
  const lab = await LabPage.open(app);
  await app.waitForOfflineCache();
  const siteByteCount = getByteCount();
  expect(siteByteCount).toBeGreaterThan(40e6);
  const storeAndReopen = async (): Promise<void> => {
    await lab.waitUntilSaved();
    await app.getButton("Close project").click();
    await app.getButton("Open Eastside").click();
    await lab.waitUntilSaved();
    expect(getByteCount()).toBeGreaterThan(siteByteCount + 8e6);
  };
  await lab.loadDataset(createPhantomZip(4, 1024));
  await lab.storeProject();
  await storeAndReopen();
  expect(findFilesWith("Okafor")).toEqual([]);
  await app.getButton("Close project").click();
  await app.getButton("Erase Eastside").click();
  await expect.poll(getByteCount).toBeLessThan(siteByteCount + 1e6);

  await lab.loadDataset(createPhantomZip(4, 1024));
  await app.getButton("Store it").click();
  await storeAndReopen();
  await app.getButton("Erase everything").click();
  await expect(app.page.getByText("Everything is erased")).toBeVisible();
  await expect.poll(getByteCount).toBeLessThan(1e6);
});

test("migration leaves no plaintext on disk", async ({ profile: { app, findFilesWith } }) => {
  await loadDatabases(app, readDatabaseFixture("storage-plaintext"));
  const findPlaintext = (): string[] => ["Eastside", "malignant", "P5 32 32"].flatMap(findFilesWith);
  expect(findPlaintext()).not.toEqual([]);
  const lab = await LabPage.open(app);
  await app.getButton("Encrypt them").click();
  await lab.setPassphrase();
  await expect(app.getButton("Encrypt them")).toHaveCount(0);
  // The site's own scripts have the word "malignant".
  await expect.poll(() => findPlaintext().filter((path) => !path.includes("CacheStorage"))).toEqual([]);
});

for (const stalledFile of ["packs/scores-synthetic", "service-worker.js"]) {
  test(`erasing finishes while the request for ${stalledFile} is stalled`, async ({ app, page }) => {
    await app.open();
    await app.waitForOfflineCache();
    // An update: the browser fetches the script, and the new worker then fetches what the cache lacks.
    app.host.rewrite = (name, bytes) => (name === "service-worker.js" ? Buffer.from(`${bytes}//`) : bytes);
    app.host.shouldStall = (name) => name.startsWith(stalledFile);
    app.host.requests.length = 0;
    await page.evaluate(async (baseUrl) => {
      const cache = await caches.open(baseUrl);
      for (const request of await cache.keys())
        if (request.url.includes("/scores-")) await cache.delete(request);
      (await navigator.serviceWorker.ready).update().catch(() => undefined);
    }, app.host.url);
    await expect.poll(() => app.host.requests.join()).toContain(stalledFile);
    page.once("dialog", (dialog) => dialog.accept());
    await app.getButton("Erase everything").click();
    await expect(page.getByText("Everything is erased")).toBeVisible({ timeout: 15_000 });
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
    await expect(page.getByText("when the connection recovers")).toHaveCount(
      stalledFile === "service-worker.js" ? 1 : 0,
    );
  });
}

test("erasing says so when another tab blocks it, and finishes when that closes", async ({
  app,
  page,
  context,
}) => {
  await loadDatabases(app, readDatabaseFixture("storage-plaintext"));
  const blocker = await context.newPage();
  await blocker.goto(`${app.host.url}icon.svg`);
  await blocker.evaluate(
    (baseUrl) => void Object.assign(window, { request: indexedDB.open(baseUrl) }),
    app.host.url,
  );
  await LabPage.open(app);
  await app.getButton("Erase everything").click();
  await expect(page.getByText("close all other Agatha tabs")).toBeVisible();
  await blocker.close();
  await expect(page.getByText("Everything is erased")).toBeVisible();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
});
