/** A referral as text for a message. It has no images and no signature line. */

import { translateIn, translate } from "../i18n/translate.ts";
import type { Block, Direction, Letter } from "./letter.ts";

/** Unicode isolates, which keep a phone number or a name in order inside a line of the other direction. */
const ISOLATE_STARTS = { ltr: "\u2066", rtl: "\u2067" };
const ISOLATE_END = "\u2069";

function formatBlock(block: Block, direction: Direction): string[] {
  if (block.kind === "text") {
    return ["heading", "subheading", "footer"].includes(block.style) ? ["", block.text] : [block.text];
  }
  if (block.kind !== "field") return [];
  const { label, text } = block;
  const value = block.direction === direction ? text : ISOLATE_STARTS[block.direction] + text + ISOLATE_END;
  return [translate("letter-labelled", { label, value })];
}

export function formatPlainText({ language, direction, blocks }: Letter): string {
  const textBlocks = blocks.filter((block) => !(block.kind === "text" && block.isAboutFigures));
  return translateIn(language, () => textBlocks.flatMap((block) => formatBlock(block, direction)).join("\n"));
}
