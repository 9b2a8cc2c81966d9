import { readFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { type AppPage, expect, test } from "./fixtures/app.ts";
import { createDicom } from "./fixtures/phantoms.ts";

const readManifest = (app: AppPage) =>
  JSON.parse(readFileSync(join(app.host.directory, "manifest.webmanifest"), "utf8"));
const listPosts = (app: AppPage) => app.host.requests.filter((request) => request.startsWith("POST"));

/** Posts files as the browser does for a share: in a navigation that does not come from the page. */
async function shareFiles(app: AppPage, names: string[]) {
  const { action, method, enctype, params } = readManifest(app).share_target;
  const { page } = app;
  await page.goto("about:blank");
  await page.setContent(
    `<form action="${new URL(action, app.host.url)}" method="${method}" enctype="${enctype}">
      <input type="file" multiple name="${params.files[0].name}"><button>Send</button></form>`,
  );
  const buffer = createDicom();
  await page
    .locator("input")
    .setInputFiles(names.map((name) => ({ name, mimeType: "application/dicom", buffer })));
  await page.getByText("Send").click();
}

test("Chromium finds the page installable only once the worker guards the share target", async ({
  app,
  page,
  browser,
}) => {
  app.host.shouldStall = (name) => name === "service-worker.js";
  await app.open();
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  app.host.shouldStall = () => false;
  const tab = await (await browser.newContext()).newPage();
  await tab.goto(app.host.url);
  await expect(tab.locator("link[rel=manifest]")).toHaveCount(1);
  const session = await tab.context().newCDPSession(tab);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await tab.context().close();
  for (const { src, sizes, purpose } of readManifest(app).icons) {
    const image = sharp(join(app.host.directory, src));
    const { width, height } = await image.metadata();
    expect([`${width}x${height}`, (await image.stats()).isOpaque]).toEqual([sizes, purpose === "maskable"]);
  }
});

test("the install button appears with the browser's offer, and iOS gets a hint", async ({ app, page }) => {
  await app.open();
  await expect(app.getButton("Install Agatha")).toHaveCount(0);
  await page.evaluate(() => {
    const prompt = async () => Reflect.set(window, "wasPrompted", true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await expect(app.getButton("Install Agatha")).toBeVisible();
  await app.getButton("Settings").click();
  await page.getByRole("dialog").getByText("Install Agatha").click();
  expect(await page.evaluate("window.wasPrompted")).toBe(true);
  await expect(page.getByText("Install Agatha")).toHaveCount(0);

  await page.addInitScript(() =>
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }),
  );
  await page.reload();
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
});

test("shared files open in Read, and are neither sent nor stored", async ({ app, page }) => {
  const listCached = () =>
    page.evaluate(
      async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url).sort(),
      app.host.url,
    );
  await app.open();
  await app.waitForOfflineCache();
  const cached = await listCached();
  const visitedUrls: string[] = [];
  page.on("framenavigated", (frame) => visitedUrls.push(frame.url()));
  await shareFiles(app, ["first.dcm", "second"]);
  await expect(app.results).toHaveText([/first\.dcm/, /second/]);
  expect([page.url(), listPosts(app), await listCached()]).toEqual([app.host.url, [], cached]);
  expect(await page.evaluate(() => caches.keys())).toEqual([app.host.url]);

  // A token works once.
  await page.goto("about:blank");
  await page.goto(visitedUrls.find((url) => url.includes("#shared=")) ?? "");
  await expect(page.getByText("did not arrive")).toBeVisible();
  await expect(app.results).toHaveCount(0);
});

test("a share after an erasure does not reach the host, and the offline copy returns", async ({
  app,
  page,
}) => {
  await app.open();
  await app.waitForOfflineCache();
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  page.once("dialog", (dialog) => dialog.accept());
  await app.getButton("Erase everything").click();
  await expect(page.getByText("keeps one small program file")).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
  await shareFiles(app, ["scan.dcm"]);
  await expect(app.results).toHaveText([/scan\.dcm/]);
  expect(listPosts(app)).toEqual([]);
  await app.goOffline();
  await expect(page.getByText("Ready for offline use", { exact: true })).toBeVisible();
});

test("once the browser has removed the worker, a share is posted to the host, as the privacy notes state", async ({
  app,
  page,
}) => {
  await app.open();
  await app.waitForOfflineCache();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());
  await shareFiles(app, ["scan.dcm"]);
  await expect.poll(() => listPosts(app)).toHaveLength(1);
});
