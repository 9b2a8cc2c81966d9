import type { Page } from "@playwright/test";
import { createUpload, expect, test } from "./fixtures/app.ts";
import { createTableUpload, LabPage } from "./fixtures/lab.ts";
import { createDicom } from "./fixtures/phantoms.ts";

/** Damages the cached responses whose URL matches `pattern`, and returns their number. */
function damageCache(page: Page, pattern: RegExp, damage: "flip" | "truncate"): Promise<number> {
  return page.evaluate(
    async ({ pattern, damage }) => {
      const cache = await caches.open((await caches.keys())[0]);
      const requests = (await cache.keys()).filter(({ url }) => pattern.test(url));
      for (const request of requests) {
        const response = (await cache.match(request)) as Response;
        const bytes = await response.bytes();
        const middle = bytes.length >> 1;
        bytes[middle] ^= 0x40;
        const body = damage === "flip" ? bytes : bytes.subarray(0, middle);
        await cache.put(request, new Response(body, { headers: response.headers }));
      }
      return requests.length;
    },
    { pattern, damage },
  );
}

/** Returns the SHA-256 of each cached response, by URL. */
function hashCache(page: Page): Promise<Record<string, string>> {
  return page.evaluate(async () => {
    const hashes: Record<string, string> = {};
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) {
      const bytes = await ((await cache.match(request)) as Response).bytes();
      hashes[request.url] = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).toHex();
    }
    return hashes;
  });
}

const UNPACKED_ENCODER = /packs\/encoder-.*&/;

test("damaged cached files are repaired, from the chunks or from the host", async ({ app, page }) => {
  await app.open();
  await app.waitForOfflineCache();
  const intactHashes = await hashCache(page);
  expect(await damageCache(page, UNPACKED_ENCODER, "flip")).toBe(1);
  expect(await damageCache(page, /packs\/(encoder-3|ultrasound-0)-|assets\/.*\.js/, "truncate")).toBe(4);
  app.host.requests.length = 0;
  await page.reload();
  await app.waitForStartup();
  expect(await hashCache(page)).toEqual(intactHashes);
  expect(app.host.requests.filter((request) => request.includes("/packs/"))).toHaveLength(2);
});

test("a damaged cache is not used offline, and the page says so", async ({ app, page }) => {
  await app.open();
  await app.waitForOfflineCache();
  await damageCache(page, UNPACKED_ENCODER, "flip");
  await damageCache(page, /packs\/encoder-3-/, "flip");
  app.host.shouldTruncate = () => true;
  await page.reload();
  await expect(page.getByText("A file in the offline copy is damaged")).toBeVisible();
  await expect(page.getByText(/^Running on/)).toHaveCount(0);
  app.host.shouldTruncate = () => false;
  await app.waitForStartup();

  await damageCache(page, /assets\/.*\.js/, "truncate");
  app.host.stop();
  await page.reload();
  await expect(page.getByText("offline copy is damaged or incomplete")).toBeVisible();
});

test("the page starts and reads an image when the browser blocks storage", async ({ app, page }) => {
  // What Chromium does when a site may not store data.
  await page.addInitScript(() => {
    const deny = (): never => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    const reject = async (): Promise<never> => deny();
    Object.defineProperty(window, "localStorage", { get: deny });
    Object.assign(IDBFactory.prototype, { open: deny, deleteDatabase: deny, databases: reject });
    Object.assign(CacheStorage.prototype, { open: reject, match: reject, delete: reject });
    Object.assign(ServiceWorkerContainer.prototype, { register: reject, getRegistration: reject });
  });
  const lab = await LabPage.open(app);
  await expect(page.getByText("No offline copy could be kept")).toBeVisible();
  await lab.loadDataset(createTableUpload(["benign", "malignant"]));
  await app.getButton("Store it").click();
  await expect(page.getByText("storage could not be used")).toBeVisible();
  await page.getByRole("link", { name: "Read" }).click();
  await expect(await app.diagnoseFiles(createUpload("blank", createDicom()))).toHaveAttribute(
    "data-status",
    "refused",
  );
  await app.getButton("Erase everything").click();
  await expect(page.getByText("did not let Agatha erase its storage")).toBeVisible();
});

test("a site update during the first download reloads the page, and a missing file is named as such", async ({
  app,
  page,
}) => {
  const { host } = app;
  const isLateChunk = (name: string): boolean => name.startsWith("packs/encoder-20-");
  host.rewrite = (name, bytes) => (isLateChunk(name) ? undefined : bytes);
  await page.goto(host.url);
  await expect(page.getByText("The site does not have a file")).toBeVisible();

  // The host's service worker no longer lists the chunk, so it has another build. Reloading once does not help here.
  const reloaded = page.waitForEvent("load");
  host.rewrite = (name, bytes) => {
    if (isLateChunk(name)) return undefined;
    if (name !== "service-worker.js") return bytes;
    return Buffer.from(String(bytes).replace("encoder-20-", "encoder-20-new"));
  };
  await reloaded;
  await expect(page.getByText("Agatha was updated during the download")).toBeVisible();
  await expect(app.getButton("Reload")).toBeVisible();
  host.rewrite = (_name, bytes) => bytes;
  await app.waitForStartup();
});
