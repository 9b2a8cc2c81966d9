/** WebGPU runs here on Chromium's software adapter, so these tests use the smallest real image: a 50 px patch. */

import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  type AppPage,
  createUpload,
  expect,
  getDataPath,
  IDC_PATCH,
  readDataFile,
  readStoredFixture,
  runCli,
  test,
} from "./fixtures/app.ts";
import { createSmallDataset, LabPage } from "./fixtures/lab.ts";

const ON_GPU = "Running on the graphics card (WebGPU)";
const ON_CPU = "Running on the processor (CPU)";

async function diagnosePatch(app: AppPage, backend: string): Promise<number> {
  await app.page.getByLabel("Read new images as").selectOption("idc");
  await expect(await app.diagnoseFiles(readDataFile(IDC_PATCH.path))).toHaveAttribute(
    "data-backend",
    backend,
  );
  return app.getProbability();
}

/** Runs `fault` in the GPU's worker before the worker's own code. */
async function injectGpuFault(page: Page, fault: () => void): Promise<void> {
  await page.addInitScript((source) => {
    const Original = Blob;
    window.Blob = class extends Original {
      constructor(parts: BlobPart[] = [], options?: BlobPropertyBag) {
        const script = options?.type?.includes("javascript");
        super(script ? [`if (name === "gpu") (${source})();`, ...parts] : parts, options);
      }
    };
  }, fault.toString());
}

test("a software adapter is neither chosen nor downloaded for", async ({ app, page }) => {
  await app.open();
  await app.waitForOfflineCache();
  expect(
    await page.evaluate(async () => (await navigator.gpu.requestAdapter())?.info.isFallbackAdapter),
  ).toBe(true);
  await expect(page.getByText(ON_CPU)).toBeVisible();
  expect(app.host.requests.filter((request) => request.includes("gpu"))).toEqual([]);
});

test("a GPU that is slower than the CPU is not used", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { value: false }),
  );
  const warned = page.waitForEvent("console", {
    predicate: (message) => message.text().includes("WebGPU is not in use"),
    timeout: 240_000,
  });
  await app.open();
  // The software adapter is either slower than the CPU, or exceeds the timeout.
  expect((await warned).text()).toMatch(/slower than the CPU|did not answer/);
  await expect(page.getByText(ON_CPU)).toBeVisible();
});

test("WebGPU passes its self-test, also offline", async ({ app, page }) => {
  await app.open("?backend=webgpu");
  await expect(page.getByText(ON_GPU)).toBeVisible();
  await app.goOffline();
  await expect(page.getByText(ON_GPU)).toBeVisible();
});

test("a GPU that gives wrong output fails the self-test, even when asked for", async ({ app, page }) => {
  await injectGpuFault(page, () => {
    const dispatch = GPUComputePassEncoder.prototype.dispatchWorkgroups;
    let count = 0;
    GPUComputePassEncoder.prototype.dispatchWorkgroups = function (...size) {
      if (++count % 50) dispatch.apply(this, size);
    };
  });
  const warned = page.waitForEvent("console", (message) => message.text().includes("self-test"));
  await app.open("?backend=webgpu");
  await warned;
  await expect(page.getByText(ON_CPU)).toBeVisible();
});

test("WebGPU agrees with the CPU on a real image, online and offline", async ({ app }) => {
  test.slow();
  readDataFile(IDC_PATCH.path);
  await app.open("?backend=cpu");
  const expected = await diagnosePatch(app, "cpu");
  await app.open("?backend=webgpu");
  expect(Math.abs((await diagnosePatch(app, "webgpu")) - expected)).toBeLessThan(0.01);
  await app.goOffline();
  expect(Math.abs((await diagnosePatch(app, "webgpu")) - expected)).toBeLessThan(0.01);
});

const FAULTS: Record<string, () => void> = {
  "a lost device": () => {
    const create = GPUDevice.prototype.createCommandEncoder;
    GPUDevice.prototype.createCommandEncoder = function (descriptor) {
      this.destroy();
      return create.call(this, descriptor);
    };
  },
  "a validation error that is only logged": () => {
    const create = GPUDevice.prototype.createCommandEncoder;
    GPUDevice.prototype.createCommandEncoder = function (descriptor) {
      this.createBuffer({ size: 4, usage: 0 });
      return create.call(this, descriptor);
    };
  },
  "a panic": () => {
    GPUQueue.prototype.submit = () => {
      throw new Error("Broken on purpose.");
    };
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`${name} falls back to the CPU`, async ({ app, page }) => {
    readDataFile(IDC_PATCH.path);
    await app.open("?backend=webgpu");
    await expect(page.getByText(ON_GPU)).toBeVisible();
    await (await app.findWorker("gpu")).evaluate(fault);
    await diagnosePatch(app, "cpu");
    await expect(page.getByText(ON_CPU)).toBeVisible();
  });
}

test("a GPU that hangs falls back to the CPU", async ({ app, page }) => {
  readDataFile(IDC_PATCH.path);
  await page.clock.install();
  await app.open("?backend=webgpu");
  await (
    await app.findWorker("gpu")
  ).evaluate(() => {
    GPUBuffer.prototype.mapAsync = () => new Promise(() => console.log("Hanging."));
  });
  const hung = page.waitForEvent("console", (message) => message.text() === "Hanging.");
  await Promise.all([diagnosePatch(app, "cpu"), hung.then(() => page.clock.fastForward("05:00"))]);
});

test("the Lab encodes on the GPU, and its model ranks as the CPU's did", async ({ app, page }) => {
  test.slow();
  await app.open("?backend=webgpu#lab");
  const lab = new LabPage(app);
  const gpu = await app.findWorker("gpu");
  await gpu.evaluate(() =>
    addEventListener("message", () => Reflect.set(self, "calls", (Reflect.get(self, "calls") ?? 0) + 1)),
  );
  await lab.loadDataset(createUpload("project.zip", readStoredFixture("project-version-1.zip")));
  await lab.train(2);
  expect(await gpu.evaluate("calls")).toBe(10);
  await expect(page.getByText(ON_GPU)).toBeVisible();
  const rows = page.getByRole("group", { name: "Compare runs" }).locator("tbody tr");
  const [onCpu, onGpu] = await rows.locator("td:nth-of-type(3)").allInnerTexts();
  expect(parseFloat(onGpu)).toBeCloseTo(parseFloat(onCpu), 1);
});

test("each backbone passes its self-test, and answers as it does on the CPU", async ({ app, page }) => {
  test.slow();
  const [directory] = createSmallDataset("idc", ["non_idc", "idc"], 10);
  const model = test.info().outputPath("own.agatha");
  const recipePath = test.info().outputPath("recipe.toml");
  await app.open("?backend=webgpu");
  for (const recipe of ["squeezenet-dbn", "seresnet-bilstm", "inception-dhdae", "resnet-elm"]) {
    // A fine-tuned backbone runs on the CPU, so these are frozen where the recipe allows that.
    const text = readFileSync(new URL(`../../recipes/${recipe}.toml`, import.meta.url), "utf8");
    writeFileSync(recipePath, text.replace(/^fine_tuning.*$/m, ""));
    runCli("train", recipePath, directory, "--tuner", "none", "--out", model);
    await page.getByRole("link", { name: "Lab" }).click();
    await new LabPage(app).importData(createUpload("own.agatha", readFileSync(model)));
    await app.getButton("Use for diagnosis").click();
    await expect(await app.diagnoseFiles(readDataFile(IDC_PATCH.path)), recipe).toHaveAttribute(
      "data-backend",
      "webgpu",
    );
    const onCpu = JSON.parse(runCli("diagnose", "--json", "--model", model, getDataPath(IDC_PATCH.path)));
    await expect(app.resultPanel).toContainText(onCpu.model);
    expect(await app.getProbability(), recipe).toBeCloseTo(onCpu.probability, 2);
  }
});
