/** Native training against PyTorch's, interleaved: a step of the ultrasound network, and a fit of each neural classifier. */

import { execFileSync } from "node:child_process";
import { ROOT } from "../www/build/sources.ts";
import { test } from "../www/tests/fixtures/app.ts";
import { compareWithPeer, measureInterleaved } from "./measure.mts";
import { runPythonScript } from "./peers/tabs.mts";

/** `program` names both the Rust benchmark and the Python script, which take the same `args`. */
function defineComparison(name: string, program: string, args: string[], roundCount: number): void {
  test(name, async () => {
    const cargoArguments = ["bench", "--quiet", "--locked", "--bench", program, "--", ...args];
    const [ourMs, peerMs] = await measureInterleaved(roundCount, [
      async () => Number(execFileSync("cargo", cargoArguments, { cwd: ROOT, encoding: "utf8" })),
      async () => runPythonScript(`${program}.py`, ...args),
    ]);
    compareWithPeer(name, "PyTorch", ourMs, peerMs, 1);
  });
}

defineComparison("train-step", "train_step", ["2"], 3);
defineComparison("train-step-unfrozen", "train_step", ["0"], 3);
for (const kind of ["dbn", "dhdae", "bilstm"]) {
  for (const featureCount of ["18", "1536"])
    defineComparison(`fit-${kind}-${featureCount}`, "classifiers", [kind, featureCount], 1);
}
