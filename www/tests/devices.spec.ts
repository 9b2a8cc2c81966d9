/** Clips, screenshots and photographs in the page. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import sharp from "sharp";
import {
  type AppPage,
  CANCER,
  createUpload,
  expect,
  getDataPath,
  readDataFile,
  runCli,
  test,
} from "./fixtures/app.ts";
import { createSweep, runFfmpeg } from "./fixtures/video.ts";

const readUpload = (path: string) => createUpload(basename(path), readFileSync(path));

async function readLevel(app: AppPage, point: [number, number]): Promise<number> {
  const [x, y] = await app.toScreenPoint(...point);
  const screenshot = await app.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return (await sharp(screenshot).raw().toBuffer())[0];
}

test("each container shows the frame that is asked for, and a bad one gives its cause", async ({
  app,
  page,
}) => {
  const source = (seconds: number) => [
    "-f",
    "lavfi",
    "-i",
    `color=size=64x48:rate=10:duration=${seconds},format=rgb24,geq=r=8*N:g=8*N:b=8*N`,
    "-pix_fmt",
    "yuv420p",
  ];
  await app.open();
  for (const [name, ...options] of [
    ["a.mp4", "-g", "12"],
    ["a.mov"],
    ["a.webm", "-c:v", "libvpx-vp9"],
    ["a.avi", "-c:v", "mjpeg", "-pix_fmt", "yuvj420p"],
  ]) {
    await app.diagnoseFiles(readUpload(runFfmpeg(name, ...source(3), ...options)));
    for (const frameIndex of [20, 21, 5, 29]) {
      await page.getByRole("slider", { name: "Frame" }).fill(String(frameIndex));
      await expect
        .poll(async () => Math.abs((await readLevel(app, [32, 24])) - 8 * frameIndex), name)
        .toBeLessThan(4);
    }
  }
  const whole = readFileSync(test.info().outputPath("a.mp4"));
  for (const [upload, expected] of [
    [readUpload(runFfmpeg("b.avi", ...source(1), "-c:v", "mpeg4")), "needs a decoder for AVI"],
    [readUpload(runFfmpeg("long.mp4", ...source(310))), "longer than 5 minutes"],
    [createUpload("cut.mp4", whole.subarray(0, whole.length / 2)), "MP4 file is damaged"],
    [createUpload("a.heic", "\0\0\0\x18ftypheic\0\0\0\0"), "Save it as JPEG"],
  ] as const) {
    await expect(await app.diagnoseFiles(upload)).toHaveAttribute("data-status", "error");
    await expect(app.resultPanel).toContainText(expected);
  }
});

test("a clip from a phone held upright is shown upright", async ({ app }) => {
  const source =
    "color=size=64x48:rate=10:duration=1,format=rgb24,geq=r=255*lt(X\\,32):g=255*lt(X\\,32):b=255*lt(X\\,32)";
  const clip = readFileSync(runFfmpeg("a.mp4", "-f", "lavfi", "-i", source, "-pix_fmt", "yuv420p"));
  // The matrix of a version 0 track header, in 16.16 fixed point, for a quarter turn clockwise.
  const matrixOffset = clip.indexOf("tkhd") + 44;
  [0, 1, 0, -1, 0].forEach((value, index) => clip.writeInt32BE(value << 16, matrixOffset + 4 * index));
  await app.open();
  await app.diagnoseFiles(createUpload("a.mp4", clip));
  await expect(app.imageCanvas).toHaveAttribute("height", "64");
  await expect.poll(() => readLevel(app, [40, 10])).toBeGreaterThan(240);
  expect(await readLevel(app, [8, 54])).toBeLessThan(15);
});

test("a clip's lesions are tracked, played and scrubbed offline, with the command's result", async ({
  app,
  page,
}) => {
  const path = createSweep(5, 10);
  await app.open();
  await app.goOffline();
  const row = await app.diagnoseFiles(readUpload(path));
  const expected = JSON.parse(runCli("diagnose", "--json", path));
  expect(expected.call).toBe("suspicious");
  expect(await app.getProbability(row)).toBeCloseTo(expected.probability, 1);

  const slider = page.getByRole("slider", { name: "Frame" });
  const strip = page.getByRole("list", { name: "Lesions in this clip" }).getByRole("button");
  await expect(strip.first()).toContainText(/Suspicious.*Frames 3\d to (3\d|40)/);
  await strip.nth(1).click();
  await expect(app.viewport.locator("polygon.candidate")).not.toHaveCount(0);
  await expect(app.viewport.locator("polygon.outline")).toHaveCount(0);
  await slider.fill("35");
  await app.getButton("Play").click();
  await expect(slider).toHaveValue("49");
  await strip.first().click();
  await expect(app.viewport.locator("polygon.outline")).not.toHaveCount(0);
});

test("H.264 in DICOM, High-Throughput JPEG 2000 and a still that the browser decodes all open", async ({
  app,
}) => {
  const avif = createUpload(
    "scan.avif",
    await sharp(getDataPath(CANCER.path)).avif({ quality: 80, effort: 0 }).toBuffer(),
  );
  await app.open();
  for (const upload of [readDataFile("cases/clip-dicom-h264.dcm"), avif]) {
    expect(await app.getProbability(await app.diagnoseFiles(upload))).toBeGreaterThan(0.6);
  }
  await expect(await app.diagnoseFiles(readDataFile("cases/mg-htj2k.dcm"))).toHaveAttribute(
    "data-status",
    "needs-box",
  );
});

test("a photograph is marked as one, and its corners and its scale can be set and undone", async ({
  app,
  page,
}) => {
  const photograph = readDataFile("cases/phone-photo.jpg");
  await app.open();
  await page.getByLabel("Camera").setInputFiles(photograph);
  await expect(app.resultPanel).toContainText("read from a photograph", { timeout: 120_000 });
  await expect(app.resultPanel).not.toContainText("Panes not read");
  await page.getByText("Evidence", { exact: true }).click();
  await expect(app.resultPanel).toContainText("On photographs of");

  await app.getButton("Ruler").click();
  await app.drag([1025, 205, 0, 520]);
  await page.getByLabel("True length of the ruler").fill("40");
  await app.getButton("Set the scale").click();
  await expect(app.resultPanel.locator(".measurements")).toContainText(/\b2\d mm/);
  await expect(app.viewport).toContainText("40.0 mm");

  await app.getButton("Area").click();
  const area = app.viewport.locator(".scan-area");
  const detectedPoints = (await area.getAttribute("points")) ?? "";
  const [x, y] = detectedPoints.split(/[ ,]/).map(Number);
  await app.drag([x, y, 12, 4]);
  await expect(app.getButton("Remove my area")).toBeVisible();
  await expect(area).not.toHaveAttribute("points", detectedPoints);
  await expect(app.resultPanel).toContainText("Suspicious");
  await app.getButton("Undo").click();
  await expect(area).toHaveAttribute("points", detectedPoints);

  await app.drag([400, 210, 560, 400]);
  await expect(app.resultPanel).toContainText("Only the marked area was read");
});
