import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../build/sources.ts";
import { createUpload, expect, test } from "./fixtures/app.ts";
import { createDicom } from "./fixtures/phantoms.ts";

const filterChunkRequests = (requests: string[]) => requests.filter((request) => request.includes("/packs/"));

test("the first visit downloads under 30 MB, and the next downloads no model", async ({ app }) => {
  await app.open();
  await app.waitForOfflineCache();
  console.log(`The first visit took ${app.host.sentBytes} bytes.`);
  expect(app.host.sentBytes).toBeLessThan(30e6);
  app.host.requests.length = 0;
  await app.open();
  expect(filterChunkRequests(app.host.requests)).toEqual([]);
});

test("the page starts and reads an image with the network off", async ({ app }) => {
  await app.open();
  await app.goOffline();
  await app.waitForOfflineCache();
  await expect(await app.diagnoseFiles(createUpload("blank", createDicom()))).toHaveAttribute(
    "data-status",
    "refused",
  );
});

test("a broken download resumes, and an image added meanwhile is read", async ({ app, page }) => {
  const { host } = app;
  host.shouldTruncate = (name) => name.startsWith("packs/encoder-20-");
  await page.goto(host.url);
  await expect(page.getByText("The connection is down")).toBeVisible();
  await page.reload();
  await expect(page.getByText("The connection is down")).toBeVisible();
  await expect(page.getByText(/Loading the models: 1\d\.\d of 2\d\.\d MB/)).toBeVisible();
  await app.addFiles(createUpload("blank", createDicom()));
  await expect(app.imageCanvas).toBeVisible();

  host.shouldTruncate = () => false;
  await expect(app.results).toHaveAttribute("data-status", "refused");
  await app.waitForOfflineCache();
  const others = filterChunkRequests(host.requests).filter((request) => !request.includes("encoder-20-"));
  expect(others).toEqual([...new Set(others)]);
});

test("an update, even a broken one, leaves open and offline copies working", async ({ app, page }, info) => {
  const { host } = app;
  const older = info.outputPath("older");
  const newer = host.directory;
  const env = { ...process.env, AGATHA_WITHOUT: "histology" };
  execFileSync("npx", ["vite", "build", "--outDir", older], { cwd: join(ROOT, "www"), env });
  expect(readdirSync(join(older, "packs")).join()).not.toContain("histology");
  const histology = page.getByRole("option", { name: /Histology/ });
  const updateServiceWorker = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing?.addEventListener("statechange", resolve));
      return installing?.state;
    });
  host.directory = older;
  await app.open();
  await app.waitForOfflineCache();

  host.directory = newer;
  host.shouldTruncate = (name) => name.includes("histology");
  expect(await updateServiceWorker()).toBe("redundant");
  await app.open();
  await expect(histology).toHaveCount(0);

  host.shouldTruncate = () => false;
  host.requests.length = 0;
  await updateServiceWorker();
  await expect(page.getByText("Close all Agatha tabs")).toBeVisible();
  expect(filterChunkRequests(host.requests).filter((request) => !request.includes("histology"))).toEqual([]);
  await expect(await app.diagnoseFiles(createUpload("blank", createDicom()))).toHaveAttribute(
    "data-status",
    "refused",
  );

  host.stop();
  await expect(async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(1000);
    await app.open();
    expect(await histology.count()).toBe(1);
  }).toPass();
  await expect(await app.diagnoseFiles(createUpload("blank", createDicom()))).toHaveAttribute(
    "data-status",
    "refused",
  );
});

test("Chromium finds the page installable", async ({ app, playwright, launchOptions }, info) => {
  // A private window, which is what other tests get, never offers to install.
  const context = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    launchOptions,
  );
  const page = await context.newPage();
  await page.goto(app.host.url);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(1);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  await context.close();
  expect(installabilityErrors).toEqual([]);
});
