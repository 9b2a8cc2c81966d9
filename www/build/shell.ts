/** Fills the placeholders of `index.html`, and emits the web app manifest with its icons. */

import type { Plugin } from "vite";
import { SHARE_ACTION, SHARE_FIELD } from "../src/offline/share-protocol.ts";
import { BACKGROUND_COLOUR, ICONS, renderIcon } from "./icons.ts";
import { translate } from "./messages.ts";

/** Nothing may be loaded from, or sent to, another origin. Workers are blobs, so they inherit it. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "connect-src 'self'",
  "img-src 'self'",
  "style-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** A DICOM file often has no extension, and Android then gives it the generic type. */
const SHARED_TYPES = [
  "image/*",
  "video/*",
  "application/dicom",
  "application/zip",
  "application/x-zip-compressed",
  "application/octet-stream",
  ".dcm",
  ".zip",
];

const MANIFEST = {
  name: translate("app-name"),
  description: translate("app-purpose"),
  lang: translate("locale"),
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: BACKGROUND_COLOUR,
  theme_color: BACKGROUND_COLOUR,
  icons: ICONS.map(({ src, side, purpose }) => ({
    src,
    sizes: [side, side].join("x"),
    type: "image/png",
    purpose,
  })),
  share_target: {
    action: SHARE_ACTION,
    method: "POST",
    enctype: "multipart/form-data",
    params: { files: [{ name: SHARE_FIELD, accept: SHARED_TYPES }] },
  },
};

const PLACEHOLDERS = {
  language: translate("locale"),
  name: translate("app-name"),
  purpose: translate("app-purpose"),
  noscript: translate("app-noscript"),
  policy: CONTENT_SECURITY_POLICY,
};

function fillPlaceholders(html: string): string {
  for (const [name, value] of Object.entries(PLACEHOLDERS)) html = html.replaceAll(`{${name}}`, () => value);
  return html;
}

export function createShellPlugin(): Plugin {
  return {
    name: "agatha-shell",
    transformIndexHtml: fillPlaceholders,
    async generateBundle() {
      for (const icon of ICONS)
        this.emitFile({ type: "asset", fileName: icon.src, source: await renderIcon(icon) });
      this.emitFile({ type: "asset", fileName: "manifest.webmanifest", source: JSON.stringify(MANIFEST) });
    },
  };
}
