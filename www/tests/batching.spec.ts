/** Splitting one image's forward passes across workers, and batching them for the GPU. */

import { type Forward, mergeIntoBatches, splitIntoSingleImages } from "../src/engine/batching.ts";
import { expect, MAMMOGRAM, readDataFile, test } from "./fixtures/app.ts";

/** Returns a network with two outputs per image, and the batch size of each of its calls. */
function createFakeNetwork(): [Forward, number[]] {
  const batchSizes: number[] = [];
  const forward: Forward = async (_, pixels, size) => {
    const firstPixels = [...pixels].filter((_, index) => index % (3 * size ** 2) === 0);
    batchSizes.push(firstPixels.length);
    if (firstPixels.includes(0)) throw new Error("Failed on purpose.");
    return Float32Array.from(firstPixels.flatMap((first) => [first, -first]));
  };
  return [forward, batchSizes];
}

const createImages = (size: number, ...levels: number[]) =>
  Uint8Array.from(levels.flatMap((level) => Array(3 * size ** 2).fill(level)));

test("a forward pass is split into single images, whose outputs are returned in order", async () => {
  const [forward, batchSizes] = createFakeNetwork();
  expect([...(await splitIntoSingleImages(forward)("dinov2", createImages(2, 1, 2, 3), 2))]).toEqual([
    1, -1, 2, -2, 3, -3,
  ]);
  expect(batchSizes).toEqual([1, 1, 1]);
});

test("calls with one architecture and size are batched up to a limit, and each gets its own output", async () => {
  const [forward, batchSizes] = createFakeNetwork();
  const forwardInBatches = mergeIntoBatches(forward);
  const outputs = await Promise.all([
    forwardInBatches("dinov2", createImages(2, 1, 2), 2),
    forwardInBatches("dinov2", createImages(4, 3), 4),
    forwardInBatches("resnet18", createImages(2, 4), 2),
    forwardInBatches("dinov2", createImages(2, 5), 2),
  ]);
  expect(outputs.map((values) => [...values])).toEqual([
    [1, -1, 2, -2],
    [3, -3],
    [4, -4],
    [5, -5],
  ]);
  await Promise.all(Array.from({ length: 20 }, () => forwardInBatches("dinov2", createImages(224, 1), 224)));
  expect(batchSizes).toEqual([3, 1, 1, 16, 4]);
});

test("after a failed batch, every queued call rejects", async () => {
  const forwardInBatches = mergeIntoBatches(createFakeNetwork()[0]);
  const results = await Promise.allSettled(
    [0, 1].map((level) => forwardInBatches("dinov2", createImages(2 + level, level), 2 + level)),
  );
  expect(results.map(({ status }) => status)).toEqual(["rejected", "rejected"]);
});

test("a second worker runs some of one image's crops, and the probability is the same", async ({
  app,
  page,
}) => {
  const image = readDataFile(MAMMOGRAM.path);
  // A boxed mass has two crops.
  const diagnoseMass = async () => {
    await app.diagnoseFiles(image);
    await app.drag(MAMMOGRAM.box);
    await expect(app.results.last()).toHaveAttribute("data-status", "ok");
    return app.getProbability();
  };
  const diagnoseWithCores = async (coreCount: number, expectedRanSubtask: boolean[]) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }),
      coreCount,
    );
    await page.goto("about:blank");
    await app.open("?backend=cpu");
    await diagnoseMass();
    const names = await Promise.all(page.workers().map((worker) => worker.evaluate("name")));
    const inferenceWorkers = page.workers().filter((_, index) => names[index] === "inference");
    for (const worker of inferenceWorkers) {
      await worker.evaluate(() =>
        addEventListener(
          "message",
          ({ data }) => data.path?.[0] === "forward" && Reflect.set(self, "ranSubtask", true),
        ),
      );
    }
    let probability = NaN;
    // A worker that is still starting takes no crop.
    await expect(async () => {
      probability = await diagnoseMass();
      const ranSubtask = inferenceWorkers.map((worker) => worker.evaluate("self.ranSubtask === true"));
      expect(await Promise.all(ranSubtask)).toEqual(expectedRanSubtask);
    }).toPass({ timeout: 90_000 });
    return probability;
  };
  const singleCoreProbability = await diagnoseWithCores(1, [false]);
  expect(await diagnoseWithCores(2, [true, true])).toBe(singleCoreProbability);
});
