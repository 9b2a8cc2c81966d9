/** Renders the PNG icons that Android and iOS need from `public/icon.svg`. */

import { resolve } from "node:path";
import sharp from "sharp";

export const BACKGROUND_COLOUR = "#141517";
const SOURCE_PATH = resolve(import.meta.dirname, "../public/icon.svg");

/** A maskable icon is opaque to its edges. The drawing lies within the central 80%, which no mask cuts. */
export const ICONS = [
  { src: "icon-192.png", side: 192, purpose: "any" },
  { src: "icon-512.png", side: 512, purpose: "any" },
  { src: "icon-maskable.png", side: 512, purpose: "maskable" },
] as const;

export function renderIcon({ side, purpose }: (typeof ICONS)[number]): Promise<Buffer> {
  return sharp(SOURCE_PATH)
    .resize(side)
    .flatten(purpose === "maskable" && { background: BACKGROUND_COLOUR })
    .png({ palette: true })
    .toBuffer();
}
