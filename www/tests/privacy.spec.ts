import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { AppPage, CANCER, createUpload, expect, readDataFile, test } from "./fixtures/app.ts";
import { createDicom } from "./fixtures/phantoms.ts";
import { StaticHost } from "./fixtures/static-host.ts";

/** Lists everything that the origin has in the browser's storage. */
function listStorage(page: Page) {
  return page.evaluate(async () => {
    const cached = [];
    for (const name of await caches.keys()) {
      for (const request of await (await caches.open(name)).keys())
        cached.push(new URL(request.url).pathname);
    }
    const files = [];
    for await (const name of (await navigator.storage.getDirectory()).keys()) files.push(name);
    const stored = [...Object.keys(localStorage), ...Object.keys(sessionStorage), document.cookie];
    const other = [...stored, ...files, ...(await indexedDB.databases()), history.state].filter(Boolean);
    return { cached, other, workers: (await navigator.serviceWorker.getRegistrations()).length };
  });
}

const IMAGES = {
  "a DICOM file": () => createUpload("Doe Jane.dcm", createDicom()),
  "a real image": () => readDataFile(CANCER.path, "Doe Jane.jpg"),
};

for (const [kind, image] of Object.entries(IMAGES)) {
  test(`working on ${kind} sends no request and stores nothing`, async ({ app, page, context }) => {
    const upload = image();
    await app.open();
    await app.waitForOfflineCache();
    const before = await listStorage(page);
    const title = await page.title();
    const requestedUrls: string[] = [];
    context.on("request", (request) => requestedUrls.push(request.url()));
    app.host.requests.length = 0;

    await app.diagnoseFiles(upload);
    await app.drag([100, 100, 120, 90]);
    await expect(app.results).toHaveCount(1);
    await page.getByLabel("Note").fill("Jane's note");
    await app.getButton("Save case…").click();
    await app.clickAndDownload("Save case file");

    expect(requestedUrls.filter((url) => !url.startsWith("blob:"))).toEqual([]);
    // The browser itself looks for a new service worker now and then.
    expect(app.host.requests.filter((request) => !request.endsWith("/service-worker.js"))).toEqual([]);
    expect(await listStorage(page)).toEqual({ ...before, other: [] });
    expect([page.url(), await page.title()]).toEqual([app.host.url, title]);
    const site = ["", ...readdirSync(app.host.directory, { recursive: true, encoding: "utf8" })];
    expect(site.map((name) => new URL(name, app.host.url).pathname)).toEqual(
      expect.arrayContaining(before.cached),
    );
  });
}

test("the policy stops the page and every worker from reaching another server", async ({ app, page }) => {
  const other = await new StaticHost().start();
  const tryConnecting = (url: string) =>
    Promise.all([
      fetch(url, { mode: "no-cors" }).then(
        () => "reached",
        () => "stopped",
      ),
      import(url).catch(() => undefined),
      new Promise((resolve) => (new WebSocket(url.replace("http", "ws")).onerror = resolve)),
    ]).then(([outcome]) => outcome);
  await app.open("?backend=webgpu");
  await app.addFiles(createUpload("blank", createDicom()));
  await expect(app.imageCanvas).toBeVisible();
  for (const name of ["inference", "decoder", "gpu"]) {
    expect(await (await app.findWorker(name)).evaluate(tryConnecting, other.url), name).toBe("stopped");
  }
  expect(await page.evaluate(tryConnecting, other.url)).toBe("stopped");
  expect(other.requests).toEqual([]);

  // The same attempt does get through from a document that has no policy.
  await page.goto(`${app.host.url}icon.svg`);
  expect(await page.evaluate(tryConnecting, other.url)).toBe("reached");
  expect(other.requests).toHaveLength(3);
  other.stop();
});

test("markup in a file name, a tag or a note stays text", async ({ app, page }) => {
  const createMarkup = (field: string) => `<img id=injected src=${field}>{name}`;
  await app.open();
  await app.diagnoseFiles(createUpload(createMarkup("name"), createDicom({ patient: createMarkup("tag") })));
  await page.getByLabel("Note").fill(createMarkup("note"));
  await page.getByText("File details").click();
  await expect(app.resultPanel).toContainText(createMarkup("name"));
  await expect(app.resultPanel).toContainText(createMarkup("tag"));
  await app.getButton("Share…").click();
  await page.getByRole("dialog").getByLabel("Patient reference").fill(createMarkup("reference"));
  await page.getByText("Hide or include names").click();
  await page.getByLabel("Include file names").check();
  for (const field of ["name", "tag", "note", "reference"]) {
    await expect(page.locator(".letter")).toContainText(createMarkup(field));
  }
  await expect(page.locator("#injected")).toHaveCount(0);
});

test("erasing everything empties the storage and every open tab", async ({ app, page, context }) => {
  await app.open();
  await app.waitForOfflineCache();
  const second = new AppPage(await context.newPage(), app.host);
  await second.open();
  await second.diagnoseFiles(createUpload("Doe Jane", createDicom()));
  await second.page.getByLabel("Note").fill("Jane's note");
  await page.evaluate((baseUrl) => localStorage.setItem(baseUrl, '{"ultrasound":5}'), app.host.url);
  expect((await listStorage(page)).cached.length).toBeGreaterThan(40);

  page.once("dialog", (dialog) => dialog.accept());
  await app.getButton("Erase everything").click();
  for (const tab of [page, second.page]) {
    await expect(tab.getByText("Everything is erased")).toBeVisible();
    expect(await tab.content()).not.toContain("Jane");
    await expect.poll(() => tab.workers()).toEqual([]);
  }
  expect(await listStorage(page)).toEqual({ cached: [], other: [], workers: 0 });
});
