import { mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "csv-parse/sync";
import { zipSync } from "fflate";
import { BENIGN, CANCER, createUpload, expect, readDataFile, test } from "./fixtures/app.ts";
import { createDicom } from "./fixtures/phantoms.ts";

function writeDirectory(root: string, files: Record<string, Uint8Array>): string {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), bytes);
  }
  return root;
}

test("each bad file is named with its own error, and the rest are read", async ({ app, page }, info) => {
  await app.open();
  const badFiles: [name: string, contents: Uint8Array | string, cause: RegExp][] = [
    ["empty.png", "", /empty/],
    ["letter.jpg", "Dear colleague, ".repeat(20), /not an image/],
    ["cut.dcm", createDicom().subarray(0, 9000), /cut short/],
    ["huge.pgm", "P5 50000 50000 255 ", /limit/],
    ["cut.zip", zipSync({ a: createDicom() }).subarray(0, 60), /zip is damaged/],
  ];
  await app.diagnoseFiles(
    ...badFiles.map(([name, contents]) => createUpload(name, contents)),
    createUpload("z.txt", createDicom()),
  );
  for (const [name, , expectedError] of badFiles) {
    const row = app.results.filter({ hasText: name });
    await expect(row).toHaveAttribute("data-status", "error");
    await row.click();
    await expect(app.resultPanel).toContainText(new RegExp(`${name}: .*${expectedError.source}`));
  }
  await expect(app.results.last()).toHaveAttribute("data-status", "refused");

  const sparse = join(writeDirectory(info.outputPath(), { "long.dcm": createDicom() }), "long.dcm");
  truncateSync(sparse, 1.2e9);
  await page.locator("input[type=file]").first().setInputFiles(sparse);
  await expect(app.resultPanel).toContainText("long.dcm: This file is 1200 MB");
});

test("images can be dropped and pasted", async ({ app, page }) => {
  await app.open();
  await page.evaluate(
    (bytes) => {
      const createTransfer = (name: string) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      };
      document.body.dispatchEvent(
        new DragEvent("drop", { bubbles: true, dataTransfer: createTransfer("dropped") }),
      );
      document.body.dispatchEvent(
        new ClipboardEvent("paste", { bubbles: true, clipboardData: createTransfer("pasted") }),
      );
    },
    [...createDicom({ width: 64, height: 64 })],
  );
  await expect(app.results).toHaveText([/dropped/, /pasted/]);
});

test("directories and zips form cases by study and side, without their system files", async ({
  app,
  page,
}, info) => {
  const systemFiles = { ".DS_Store": createDicom(), DICOMDIR: createDicom() };
  const directory = writeDirectory(info.outputPath("day"), {
    ...systemFiles,
    "ann/1": createDicom(),
    "ann/2": createDicom(),
    "bea.zip": zipSync({ ...systemFiles, "1": createDicom(), "2": createDicom(), "3": createDicom() }),
    "x/left": createDicom({ study: "2.25.7", side: "L" }),
    "y/right": createDicom({ study: "2.25.7", side: "R" }),
  });
  await app.open();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [directory], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
  const cases = page.locator(".case");
  await expect(app.results).toHaveCount(7);
  await expect(cases).toHaveText([/study.*Left.*Right/]);
  for (const index of [0, 2]) {
    await app.results.nth(index).click();
    await page.getByLabel("are one patient's").check();
  }
  await expect(cases).toHaveText([
    /day\/ann.*2 of 2 unread/,
    /bea\.zip.*3 of 3 unread/,
    /study.*Left.*Right/,
  ]);
  await expect(page.getByText("skipped: 2")).toBeVisible();

  await page.getByLabel("Add folder").setInputFiles(join(directory, "ann"));
  await expect(app.results).toHaveCount(9);
  await page.getByLabel("All images in ann are").check();
  await expect(cases).toHaveCount(4);
  await page.getByLabel("Group into cases").uncheck();
  await expect(cases).toHaveCount(0);
  await expect(app.results).toHaveCount(9);
});

test("two patients never share a case, under one study or in one directory", async ({ app, page }) => {
  const [jane, mary] = ["Doe^Jane", "Roe^Mary"].map((patient) => createDicom({ patient, study: "2.25.7" }));
  await app.open();
  await app.diagnoseFiles(
    createUpload("a", jane),
    createUpload("b", mary),
    createUpload("c", jane),
    createUpload("d", mary),
  );
  await expect(page.locator(".case .name")).toHaveText(["a", "c", "b", "d"]);
  await expect(page.locator(".case")).toHaveCount(2);

  await app.addFiles(
    createUpload("mixed.zip", zipSync({ e: createDicom(), f: createDicom({ patient: "Roe^Mary" }) })),
  );
  await expect(app.results).toHaveCount(6);
  await expect(page.locator(".case")).toHaveCount(2);
  await expect(page.getByLabel("are one patient's")).toHaveCount(0);
});

test("a waiting or truncated image counts as unread in its study, and takes no other's reference", async ({
  app,
  page,
}) => {
  const [first, second] = ["2.25.1", "2.25.2"].map((study) => createDicom({ study, side: "L" }));
  await app.open();
  await app.blockInferenceWorkers();
  await app.addFiles(createUpload("day.zip", zipSync({ a: first, b: first.subarray(0, 9000), c: second })));
  await expect(page.locator(".row")).toHaveCount(3);
  await expect(page.locator(".case .breast")).toHaveText(/Left breast.*2 of 2 unread/);
  await page.getByLabel("Patient reference").fill("B-0412");
  await app.getButton("Save table…").click();
  const rows = parse((await app.clickAndDownload("Save CSV")).buffer, { bom: true, columns: true });
  expect(rows.map((row) => row.reference)).toEqual(["B-0412", "B-0412", ""]);
});

test("a change of side counts as unsaved", async ({ app, page }) => {
  const prompts: string[] = [];
  page.on("dialog", (dialog) => dialog.dismiss().then(() => prompts.push(dialog.type())));
  await app.open();
  await app.diagnoseFiles(createUpload("a", createDicom({ side: "L" })));
  await app.getButton("Right breast").click();
  await app.getButton("Remove").click();
  await expect.poll(() => prompts).toEqual(["confirm"]);
});

test("the worst image sets the call and sorts first, with unread ones beside it", async ({ app, page }) => {
  const images = {
    a: readDataFile(BENIGN.path).buffer,
    b: Buffer.from("text"),
    c: readDataFile(CANCER.path).buffer,
  };
  await app.open();
  await app.addFiles(createUpload("case.zip", zipSync(images)));
  await expect(app.results).toHaveCount(3);
  await page.getByLabel("are one patient's").check();
  await expect(page.locator(".breast")).toHaveText(/Suspicious.*1 of 3 unread/);
  await page.getByLabel("Most suspicious first").check();
  await expect(page.locator(".row .name").first()).toHaveText("c");
});

test("a long list can be cancelled and resumed", async ({ app, page }) => {
  await app.open();
  await app.blockInferenceWorkers();
  await app.addFiles(...Array.from({ length: 60 }, (_, index) => createUpload(`${index}`, "text")));
  await expect(page.locator(".row")).toHaveCount(60);
  await app.getButton("Cancel").click();
  await expect(page.locator(".row").first()).toContainText("Not read");
  await app.getButton("Resume").click();
  await expect(app.results).toHaveCount(60);
  await expect(page.getByText("The reader stopped")).toHaveCount(0);
});

test("a crashed worker restarts, and only its own image is marked", async ({ app }) => {
  await app.open();
  await (
    await app.findWorker("inference")
  ).evaluate(() => {
    Blob.prototype.slice = Reflect.get(self, "FileReaderSync").prototype.readAsArrayBuffer = () => {
      throw new WebAssembly.RuntimeError("Broken on purpose.");
    };
  });
  await app.diagnoseFiles(...["a", "b", "c", "d"].map((name) => createUpload(name, createDicom())));
  await expect(app.results).toHaveText([/The reader stopped/, /Not scored/, /Not scored/, /Not scored/]);
  await expect(await app.diagnoseFiles(createUpload("e", createDicom()))).toHaveAttribute(
    "data-status",
    "refused",
  );
});

test("unsaved notes are not lost without a warning", async ({ app, page }) => {
  const prompts: string[] = [];
  page.on("dialog", (dialog) => dialog.dismiss().then(() => prompts.push(dialog.type())));
  await app.open();
  await app.diagnoseFiles(createUpload("a", createDicom()), createUpload("b", createDicom()));
  await page.getByLabel("Your opinion").selectOption("suspicious");
  await page.getByLabel("Note").fill("Hard lump");
  await expect(app.results.first()).toHaveText(/Not scored.*You: Suspicious/);
  await app.getButton("Remove").click();
  await app.getButton("Clear list").click();
  await page.evaluate(() => location.reload());
  await expect.poll(() => prompts).toEqual(["confirm", "confirm", "beforeunload"]);
  await expect(page.getByLabel("Note")).toHaveValue("Hard lump");

  await app.getButton("Save table…").click();
  await app.clickAndDownload("Save CSV");
  await app.getButton("Yes, it is saved").click();
  await app.getButton("Clear list").click();
  await expect(app.results).toHaveCount(0);
  expect(prompts).toHaveLength(3);
});
