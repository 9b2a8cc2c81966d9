/** Lays a referral out on A4 pages. Lengths are in points, and an offset is from the margin at which a line starts. */

import { fill, JpegEmbedder, type PDFRef, rectangle } from "@cantoo/pdf-lib";
import { translate, translateIn } from "../../i18n/translate.ts";
import {
  type Block,
  detectDirection,
  type Direction,
  type Field,
  type FigureRow,
  FIGURES_PER_ROW,
  type Letter,
  type Picture,
  type TextStyle,
} from "../letter.ts";
import { type Page, PAGE_HEIGHT, PAGE_WIDTH, PdfFile } from "./file.ts";
import type { Font } from "./shaping.ts";
import { type Line, Typesetter } from "./typesetter.ts";

const MARGIN = 36;
const FOOTER_BASELINE = 26;
const BOTTOM = 42;
const CONTENT_WIDTH = PAGE_WIDTH - 2 * MARGIN;
const LABEL_WIDTH = 130;
const GAP = 8;
const RULE_THICKNESS = 0.5;
const SIGNATURE = { width: 220, height: 26 };

const STYLES: Record<TextStyle, Font & { spaceAbove?: number; hasRule?: boolean; keepsWithNext?: boolean }> =
  {
    title: { size: 16, isBold: true },
    heading: { size: 11, isBold: true, spaceAbove: 7, hasRule: true, keepsWithNext: true },
    subheading: { size: 9.5, isBold: true, spaceAbove: 4, keepsWithNext: true },
    strong: { size: 9, isBold: true },
    body: { size: 9, isBold: false },
    small: { size: 8, isBold: false },
    footer: { size: 8, isBold: false, spaceAbove: 7, hasRule: true, keepsWithNext: true },
  };

/** A strip across the page, which is never split. */
interface Row {
  height: number;
  keepsWithNext?: boolean | undefined;
  draw: (page: Page, top: number) => void;
}

interface Cell {
  lines: Line[];
  offset: number;
}

class Layout {
  readonly #letter: Letter;
  readonly #typesetter: Typesetter;
  readonly #images: ReadonlyMap<Picture, PDFRef>;

  constructor(letter: Letter, typesetter: Typesetter, images: ReadonlyMap<Picture, PDFRef>) {
    this.#letter = letter;
    this.#typesetter = typesetter;
    this.#images = images;
  }

  createRows(block: Block): Row[] {
    switch (block.kind) {
      case "text": {
        const { spaceAbove = 0, hasRule, keepsWithNext } = STYLES[block.style];
        const rows = this.#alignCells([this.#createCell(block.text, block.style, 0, CONTENT_WIDTH)]);
        const spacer = this.#createSpacer(spaceAbove, hasRule ? CONTENT_WIDTH : 0);
        return [spacer, ...rows.map((row) => ({ ...row, keepsWithNext }))];
      }
      case "signature":
        return [
          this.#createSpacer(SIGNATURE.height, SIGNATURE.width),
          ...this.#alignCells([this.#createCell(block.text, "small", 0, CONTENT_WIDTH)]),
        ];
      case "field":
        return this.#createFieldRows(block);
      case "figures":
        return [this.#createSpacer(GAP / 2, 0), ...this.#createFigureRows(block)];
    }
  }

  /** Repeats the patient's reference, so that a loose page can be matched. */
  drawFooter(page: Page, number: number, total: number): void {
    const { reference } = this.#letter;
    const cells = [
      this.#createCell(translate("letter-page", { number, total }), "small", 0, LABEL_WIDTH),
      this.#createCell(reference, "small", LABEL_WIDTH + GAP, Infinity, detectDirection(reference)),
    ];
    const [row] = this.#alignCells(cells);
    row?.draw(page, FOOTER_BASELINE + row.height);
  }

  #getLeft(offset: number, width: number): number {
    return this.#letter.direction === "ltr" ? MARGIN + offset : PAGE_WIDTH - MARGIN - offset - width;
  }

  #createCell(
    text: string,
    style: TextStyle,
    offset: number,
    width: number,
    direction: Direction = this.#letter.direction,
  ): Cell {
    return { lines: this.#typesetter.breakLines(text, STYLES[style], direction, width), offset };
  }

  /** Returns one row for each line of the longest cell, so that a long cell can continue on the next page. */
  #alignCells(cells: Cell[]): Row[] {
    const rowCount = Math.max(...cells.map(({ lines }) => lines.length));
    return Array.from({ length: rowCount }, (_, index): Row => {
      const parts = cells.flatMap(({ lines: { [index]: line }, offset }) => (line ? [{ line, offset }] : []));
      const ascent = Math.max(...parts.map(({ line }) => line.ascent));
      return {
        height: ascent + Math.max(...parts.map(({ line }) => line.descent)),
        draw: (page, top) => {
          for (const { line, offset } of parts)
            line.draw(page, this.#getLeft(offset, line.width), top - ascent);
        },
      };
    });
  }

  /** A `ruleWidth` above 0 ends the space with a horizontal rule. */
  #createSpacer(height: number, ruleWidth: number): Row {
    const left = this.#getLeft(0, ruleWidth);
    return {
      height: ruleWidth > 0 ? height + GAP / 2 : height,
      keepsWithNext: true,
      draw: (page, top) => {
        if (ruleWidth > 0)
          page.pushOperators(rectangle(left, top - height, ruleWidth, RULE_THICKNESS), fill());
      },
    };
  }

  #createFieldRows({ label, text, style, direction }: Field): Row[] {
    const offset = LABEL_WIDTH + GAP;
    const value = this.#createCell(text, style, offset, CONTENT_WIDTH - offset, direction);
    return this.#alignCells([this.#createCell(label, "body", 0, LABEL_WIDTH), value]);
  }

  #createFigureRows({ figures, maxHeight }: FigureRow): Row[] {
    const columnWidth = (CONTENT_WIDTH + GAP) / FIGURES_PER_ROW - GAP;
    const columns = figures.map(({ picture, caption }, index) => {
      const image = this.#images.get(picture);
      const offset = index * (columnWidth + GAP);
      const text = image ? caption : `${caption}\n${translate("letter-picture-failed")}`;
      const [, , cropWidth, cropHeight] = picture.crop;
      const scale = image ? Math.min(columnWidth / cropWidth, maxHeight / cropHeight) : 0;
      const size = { width: scale * cropWidth, height: scale * cropHeight };
      return { image, offset, size, caption: this.#createCell(text, "small", offset, columnWidth) };
    });
    const height = Math.max(...columns.map(({ size }) => size.height));
    const draw: Row["draw"] = (page, top) => {
      for (const { image, offset, size } of columns) {
        if (image) page.drawImage(image, { x: this.#getLeft(offset, size.width), y: top - height, ...size });
      }
    };
    return [
      { height: height + 2, keepsWithNext: true, draw },
      ...this.#alignCells(columns.map(({ caption }) => caption)),
    ];
  }
}

function drawPages(file: PdfFile, rows: Row[]): void {
  let page = file.addPage();
  let top = PAGE_HEIGHT - MARGIN;
  let group: Row[] = [];
  for (const row of rows) {
    group.push(row);
    if (row.keepsWithNext && row !== rows.at(-1)) continue;
    if (top - group.reduce((sum, { height }) => sum + height, 0) < BOTTOM) {
      page = file.addPage();
      top = PAGE_HEIGHT - MARGIN;
    }
    for (const { draw, height } of group) {
      draw(page, top);
      top -= height;
    }
    group = [];
  }
}

/** `jpegs` has each picture of `letter`. */
export async function createPdf(
  letter: Letter,
  jpegs: ReadonlyMap<Picture, Promise<Blob | undefined>>,
): Promise<Uint8Array> {
  const file = new PdfFile(letter.language);
  const images = new Map<Picture, PDFRef>();
  for (const [picture, pendingJpeg] of jpegs) {
    const jpeg = await pendingJpeg;
    if (!jpeg) continue;
    const embedder = await JpegEmbedder.for(new Uint8Array(await jpeg.arrayBuffer()));
    images.set(picture, await embedder.embedIntoContext(file.context));
  }
  const typesetter = new Typesetter(file.context);
  const layout = new Layout(letter, typesetter, images);
  translateIn(letter.language, () => {
    drawPages(
      file,
      letter.blocks.flatMap((block) => layout.createRows(block)),
    );
    const { pages } = file;
    for (const [index, page] of pages.entries()) layout.drawFooter(page, index + 1, pages.length);
  });
  typesetter.finish();
  return file.save();
}
