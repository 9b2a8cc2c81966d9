/** A referral as plain data, with all its text translated. The preview, the text and the PDF each render it. */

import type { Language, Masking, TileMap } from "../../generated/engine.js";
import type { Box, Point, Size } from "../geometry.ts";

export type Direction = "ltr" | "rtl";
export type TextStyle = "title" | "heading" | "subheading" | "strong" | "body" | "small" | "footer";

/** Every coordinate is in the pixels of the source image. */
export interface Picture {
  entryId: number;
  /** From 0. */
  frame: number;
  size: Size;
  masking: Masking;
  /** The part that is shown. */
  crop: Box;
  marks: { kind: "outline" | "candidate" | "box"; points: Point[]; label?: string | undefined }[];
  tiles?: TileMap | undefined;
  scaleBar?: { length: number; label: string } | undefined;
}

export interface Figure {
  picture: Picture;
  caption: string;
}

export interface Field {
  kind: "field";
  label: string;
  text: string;
  /** That of `text`. What the user typed may differ from the letter. */
  direction: Direction;
  style: TextStyle;
}

export interface FigureRow {
  kind: "figures";
  figures: Figure[];
  /** In points. */
  maxHeight: number;
}

export type Block =
  | { kind: "text"; style: TextStyle; text: string; isAboutFigures?: boolean }
  | { kind: "signature"; text: string }
  | Field
  | FigureRow;

export interface Letter {
  language: Language;
  direction: Direction;
  /** The patient's reference, which each page of the PDF repeats. */
  reference: string;
  blocks: Block[];
}

export const FIGURES_PER_ROW = 3;

/** Returns the direction of the first letter of `text`. A text with none, such as a phone number, is left to right. */
export function detectDirection(text: string): Direction {
  const firstLetter = /\p{L}/u.exec(text)?.[0] ?? "";
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{1e800}-\u{1efff}]/u.test(firstLetter) ? "rtl" : "ltr";
}

export function listPictures({ blocks }: Letter): Picture[] {
  return blocks.flatMap((block) =>
    block.kind === "figures" ? block.figures.map(({ picture }) => picture) : [],
  );
}
