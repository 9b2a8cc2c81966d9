/** The npm package's arguments and its recovery from a failed load. */

import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../build/sources.ts";
import { CANCER, readDataFile } from "./fixtures/app.ts";
import { createDicom } from "./fixtures/phantoms.ts";

const SCRIPT = `
import { readFileSync, renameSync } from "node:fs";
import { Agatha } from "agatha-engine";

const describe = (promise) => promise.then((result) => result.message, (error) => error.name + ": " + error.message);
const engine = "node_modules/agatha-engine/generated/engine_bg.wasm";
renameSync(engine, "moved");
const failedOpen = await describe(Agatha.open());
renameSync("moved", engine);
const agatha = await Agatha.open();
const bytes = new Uint8Array(readFileSync("loop.dcm"));
const { frame, frame_count } = await agatha.diagnose(bytes, { frame: 2 });
console.log(JSON.stringify({
  failedOpen,
  frames: [frame, frame_count],
  reasons: [(await agatha.diagnose(bytes)).reason, (await agatha.diagnose(new Uint8Array())).reason],
  damagedModel: await describe(Agatha.open({ models: [bytes] })),
  blob: await describe(agatha.diagnose(new Blob([bytes]))),
  buffer: await describe(agatha.diagnose(bytes.buffer)),
  path: await describe(agatha.diagnose("loop.dcm")),
  percent: await describe(agatha.diagnose(bytes, { cancerShare: 10 })),
  ageZero: await describe(agatha.diagnose(bytes, { age: 0 })),
  frameZero: await describe(agatha.diagnose(bytes, { frame: 0 })),
  german: await describe(agatha.diagnose(bytes, { language: "de" })),
}));
`;

/** Runs `script` beside `files` and the package, and returns the JSON that it prints. */
function runScript(script: string, files: Record<string, Uint8Array>) {
  const directory = test.info().outputPath();
  cpSync(join(ROOT, "www/generated/package"), join(directory, "node_modules/agatha-engine"), {
    recursive: true,
  });
  for (const [name, contents] of Object.entries({ ...files, "main.mjs": script })) {
    writeFileSync(join(directory, name), contents);
  }
  return JSON.parse(execFileSync("node", ["main.mjs"], { cwd: directory, encoding: "utf8" }));
}

test("the package opens after a failed load, takes any binary input and rejects bad arguments", () => {
  expect(runScript(SCRIPT, { "loop.dcm": createDicom({ frames: 3 }) })).toEqual({
    failedOpen: expect.stringContaining("ENOENT"),
    frames: [2, 3],
    reasons: ["blank", "damaged-file"],
    damagedModel: "Error: This is not an Agatha model file.",
    blob: expect.stringContaining("blank"),
    buffer: expect.stringContaining("blank"),
    path: expect.stringMatching(/^TypeError: file/),
    percent: expect.stringMatching(/^RangeError: cancerShare .* got 10/),
    ageZero: expect.stringMatching(/^RangeError: The age .* "0"/),
    frameZero: expect.stringMatching(/^RangeError: frame/),
    german: expect.stringMatching(/^RangeError: language .* got de/),
  });
});

const OPTIONS_SCRIPT = `
import { readFileSync } from "node:fs";
import { Agatha } from "agatha-engine";

const agatha = await Agatha.open();
const [image, clip] = ["image.jpg", "clip.mp4"].map((name) => readFileSync(name));
const area = [[400, 40], [800, 40], [800, 400], [400, 400]];
console.log(JSON.stringify(await Promise.all([
  agatha.diagnose(image, { area, scale: { from: [0, 0], to: [0, 200], millimetres: 20 } }),
  agatha.diagnose(image, { language: "fr", signs: ["hard-lump"] }),
  agatha.diagnose(new Uint8Array(), { language: "es" }),
  agatha.diagnose(clip),
])));
`;

test("concurrent calls each take their own area, scale, signs and language", () => {
  const [marked, french, empty, clip] = runScript(OPTIONS_SCRIPT, {
    "image.jpg": readDataFile(CANCER.path).buffer,
    "clip.mp4": readDataFile("cases/clip-mp4.mp4").buffer,
  });
  expect(marked).toMatchObject({
    call: "suspicious",
    message: expect.stringContaining("Only the marked area"),
  });
  expect(marked.lesions[0].dimensions.width).toBeCloseTo(marked.box[2] / 10, 0);
  expect(french).toMatchObject({
    has_warning_sign: true,
    advice: { referral: { action: "biopsy", days: 14 } },
  });
  expect(french.advice.next_step).toContain("semaines");
  expect(french.lesions[0].measures[0]).not.toContain("About");
  expect(empty.message).toContain("vacío");
  expect(clip.reason).toBe("missing-codec");
});
