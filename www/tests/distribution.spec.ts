/** Uses the release artefacts outside the checkout, as their recipients do. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { ROOT } from "../build/sources.ts";
import manifest from "../npm/package.json" with { type: "json" };
import { CANCER, expect, getDataPath, readDataFile, runCli, test as base } from "./fixtures/app.ts";
import { findExecutable } from "./fixtures/find-executable.ts";

const BIN = join(ROOT, "www/node_modules/.bin");

const test = base.extend<{ workspace: { directory: string; run: (...args: string[]) => string } }>({
  // eslint-disable-next-line no-empty-pattern
  workspace: async ({}, use) => {
    const directory = mkdtempSync(join(tmpdir(), "agatha-"));
    const env = { ...process.env, FORCE_COLOR: "0" };
    await use({
      directory,
      run: (program, ...args) => execFileSync(program, args, { cwd: directory, env, encoding: "utf8" }),
    });
    rmSync(directory, { recursive: true });
  },
});

const diagnoseWithCli = () => JSON.parse(runCli("diagnose", "--json", getDataPath(CANCER.path)));

test("the site's zip, bundled with the command and started, reads an image, also offline", async ({
  workspace,
  app,
  page,
}) => {
  const expected = diagnoseWithCli();
  workspace.run(join(ROOT, ".github/bundle.sh"), "linux", process.env.AGATHA ?? "", join(ROOT, "dist.zip"));
  const bundle = join(workspace.directory, "agatha-linux");
  expect(readFileSync(join(bundle, "start.sh"), "utf8")).toContain("./agatha serve site");
  const server = spawn("./agatha", ["serve", "site", "--port", "0"], { cwd: bundle });
  try {
    await page.goto(String(await once(server.stdout, "data")).match(/http\S+/)?.[0] ?? "");
    expect(await app.getProbability(await app.diagnoseFiles(readDataFile(CANCER.path)))).toBeCloseTo(
      expected.probability,
      2,
    );
    await app.waitForOfflineCache();
  } finally {
    server.kill();
  }
  await once(server, "exit");
  await page.reload();
  expect(await app.getProbability(await app.diagnoseFiles(readDataFile(CANCER.path)))).toBeCloseTo(
    expected.probability,
    2,
  );
});

test("the site credits its data and its libraries, and none is under the GPL", async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await app.getButton("Help").click();
  const link = await page.getByRole("link", { name: "Licences and data credits" }).getAttribute("href");
  const notice = await (await context.request.get(new URL(link ?? "", page.url()).href)).text();
  for (const part of ["Vallez", "Spanhol", "non-commercial", "dinov2-small: Apache-2.0", "Jason Miller"]) {
    expect(notice).toContain(part);
  }
  const libraries = notice.match(/^[@\w/-]+ \d\S*: .*/gm) ?? [];
  const names = libraries.map((line) => line.split(" ")[0]);
  expect(names).toEqual(expect.arrayContaining(["burn", "wgpu", "axum", "preact", "windows-sys"]));
  expect(libraries.filter((line) => /GPL|null|undefined/.test(line) && !line.includes(" OR "))).toEqual([]);
});

test("the npm package reads an image in a new project, in Node.js and bundled for a browser", async ({
  workspace,
  app,
  page,
}) => {
  const expected = diagnoseWithCli();
  const image = getDataPath(CANCER.path);
  const writeFile = (name: string, text: string) => writeFileSync(join(workspace.directory, name), text);
  expect(runCli("--version")).toContain(manifest.version);
  writeFile("package.json", '{ "type": "module" }');
  workspace.run(
    "npm",
    "install",
    "--prefer-offline",
    "--no-audit",
    join(ROOT, `agatha-engine-${manifest.version}.tgz`),
  );

  const example = readFileSync(join(ROOT, "www/npm/README.md"), "utf8").match(/```js\n(.*?)```/s)?.[1] ?? "";
  writeFile("example.js", example);
  const [headline, probability] = workspace.run("node", "example.js", image).split(/\s/);
  expect([headline, Number(probability)]).toEqual(["Suspicious", expect.closeTo(expected.probability, 2)]);
  expect(workspace.run("node", "example.js", "package.json")).toMatch(/^error \w/);

  writeFile(
    "main.ts",
    `import { Agatha, type Result } from "agatha-engine";
    async function main() {
      const file = new Uint8Array(await (await fetch("scan.jpg")).arrayBuffer());
      const result: Result = await (await Agatha.open()).diagnose(file, { task: "ultrasound" });
      // @ts-expect-error The types know the calls.
      document.title = result.call === "cancer" ? "" : String(result.call);
    }
    void main();`,
  );
  writeFile("index.html", '<script type="module" src="main.ts"></script>');
  workspace.run(join(BIN, "tsc"), "--strict", "--noEmit", "--module", "nodenext", "main.ts");
  workspace.run(join(BIN, "vite"), "build", "--base", "./");
  cpSync(image, join(workspace.directory, "dist/scan.jpg"));
  app.host.directory = join(workspace.directory, "dist");
  await page.goto(app.host.url);
  await expect(page).toHaveTitle("suspicious");
});

test("Firefox reads an image, and again offline, and runs a lesson", async ({ app: { host } }) => {
  const expected = diagnoseWithCli();
  const executablePath = findExecutable("firefox-esr") ?? findExecutable("firefox");
  if (!executablePath) console.log("Skipped, since Firefox is not installed.");
  test.skip(!executablePath);
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await firefox.newPage();
    page.setDefaultTimeout(120_000);
    const diagnoseImage = async () => {
      await (await page.waitForSelector("input[type=file]"))?.uploadFile(getDataPath(CANCER.path));
      const row = await page.waitForSelector("[data-status]");
      await page.waitForSelector("canvas.bitmap");
      return Number(await row?.evaluate((row) => row.getAttribute("data-probability")));
    };
    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(host.url);
    expect(await diagnoseImage()).toBeCloseTo(expected.probability, 2);
    await page.screenshot({ path: test.info().outputPath("firefox.png") as `${string}.png` });
    await page.waitForSelector("::-p-text(Ready for offline use)");
    host.stop();
    await page.reload();
    expect(await diagnoseImage()).toBeCloseTo(expected.probability, 2);
    await page.evaluate("location.hash = 'learn/swarms?step=3'");
    await page.waitForSelector("::-p-text(Best after 36 tries)");
  } finally {
    await firefox.close();
  }
});
