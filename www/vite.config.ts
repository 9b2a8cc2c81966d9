import { defineConfig } from "vite";
import { createArchivePlugin } from "./build/archive.ts";
import { createLicencesPlugin } from "./build/licences.ts";
import { createPayloadPlugin } from "./build/payload.ts";
import { createServiceWorkerPlugin } from "./build/service-worker.ts";
import { CONTENT_SECURITY_POLICY, createShellPlugin } from "./build/shell.ts";

export default defineConfig({
  base: "./",
  plugins: [
    createShellPlugin(),
    createPayloadPlugin(),
    createLicencesPlugin(),
    createServiceWorkerPlugin(),
    createArchivePlugin(),
  ],
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    modulePreload: false,
    // The one script holds the engine's worker, its video demuxer and six languages, and the page needs all of it offline.
    chunkSizeWarningLimit: 1300,
    rolldownOptions: {
      // Compressing the engine is expected to take seconds.
      checks: { pluginTimings: false },
      // These do not declare that their modules are pure, and the referral uses a third of their code.
      treeshake: {
        moduleSideEffects: (id) =>
          !/node_modules\/(@cantoo|culori|html-entities|node-html-better-parser)\//.test(id),
      },
    },
    // The last browsers that Windows 7 can run, and the first Safari with WebAssembly SIMD.
    target: ["chrome109", "firefox115", "safari16.4"],
  },
  preview: { headers: { "Content-Security-Policy": CONTENT_SECURITY_POLICY } },
});
