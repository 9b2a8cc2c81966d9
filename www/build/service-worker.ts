/** Builds the service worker last, with a list of every other file of the site. */

import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { build, type Plugin } from "vite";
import { LANGUAGES } from "../src/i18n/languages.ts";
import type { Asset } from "../src/offline/payload.ts";
import { readCatalogue } from "./messages.ts";
import { readSiteFiles } from "./sources.ts";

/** Returns the Subresource Integrity hash of `bytes`. */
export function computeIntegrity(bytes: Uint8Array): string {
  return `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
}

function listAssets(siteDirectory: string): Asset[] {
  return readSiteFiles(siteDirectory).map(([url, bytes]) => ({
    // Some hosts redirect index.html to its directory, and a redirected response cannot serve a navigation.
    url: url === "index.html" ? "./" : url,
    integrity: computeIntegrity(bytes),
    bytes: bytes.length,
  }));
}

export function createServiceWorkerPlugin(): Plugin {
  return {
    name: "agatha-offline",
    async writeBundle({ dir = "" }) {
      const entry = resolve(import.meta.dirname, "../src/offline/service-worker.ts");
      const damagedMessages = LANGUAGES.map((code) => readCatalogue(code).translate("engine-damaged-page"));
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: {
          SITE: JSON.stringify(listAssets(dir)),
          DAMAGED_MESSAGE: JSON.stringify(damagedMessages.join("\n\n")),
        },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: { entry, name: "agatha", formats: ["iife"], fileName: () => "service-worker.js" },
        },
      });
    },
  };
}
