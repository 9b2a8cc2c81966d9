/** Breaks text into lines and draws them: in Helvetica if it has every character, and otherwise as the browser shapes it. */

import {
  beginText,
  endText,
  moveText,
  type PDFContext,
  type PDFRef,
  setFontAndSize,
  showText,
  StandardFontEmbedder,
} from "@cantoo/pdf-lib";
import type { Direction } from "../letter.ts";
import type { Page } from "./file.ts";
import {
  BITS_PER_PIXEL,
  type Font,
  listVisualOrder,
  measureShapedWidth,
  rasterizeText,
  splitClusters,
} from "./shaping.ts";
import { TextLayer } from "./text-layer.ts";

/** The least room above and below the baseline, as multiples of the font size. */
const ASCENT = 0.94;
const DESCENT = 0.28;

/** Lengths are in points. */
export interface Line {
  width: number;
  ascent: number;
  descent: number;
  /** Draws it from the left end of its baseline. */
  draw: (page: Page, x: number, y: number) => void;
}

/** Breaks at spaces, and inside a word only if that is wider than a line. */
function wrapParagraph(paragraph: string, fits: (text: string) => boolean): string[] {
  const lines: string[] = [];
  let line = "";
  for (const word of paragraph.split(" ").filter(Boolean)) {
    const extended = line ? `${line} ${word}` : word;
    if (fits(extended)) {
      line = extended;
      continue;
    }
    if (line) lines.push(line);
    line = "";
    for (const cluster of splitClusters(word)) {
      if (line && !fits(line + cluster)) {
        lines.push(line);
        line = "";
      }
      line += cluster;
    }
  }
  return [...lines, line];
}

type StandardFontName = Parameters<typeof StandardFontEmbedder.for>[0];

interface StandardFont {
  embedder: StandardFontEmbedder;
  reference: PDFRef;
}

function embedStandardFont(context: PDFContext, name: `${StandardFontName}`): StandardFont {
  const embedder = StandardFontEmbedder.for(name as StandardFontName);
  return { embedder, reference: embedder.embedIntoContext(context) };
}

export class Typesetter {
  readonly #context: PDFContext;
  readonly #regular: StandardFont;
  readonly #bold: StandardFont;
  readonly #encodable: Set<number | undefined>;
  readonly #textLayer: TextLayer;

  constructor(context: PDFContext) {
    this.#context = context;
    this.#regular = embedStandardFont(context, "Helvetica");
    this.#bold = embedStandardFont(context, "Helvetica-Bold");
    this.#encodable = new Set(this.#regular.embedder.encoding.supportedCodePoints);
    this.#textLayer = new TextLayer(context);
  }

  breakLines(text: string, font: Font, direction: Direction, maxWidth: number): Line[] {
    // Helvetica lacks the narrow no-break space of French.
    const paragraphs = text.normalize().replaceAll("\u202f", "\u00a0").split(/\r?\n/);
    return paragraphs.flatMap((raw) => {
      const paragraph = raw.replace(/\p{Cc}/gu, " ");
      const isStandard = Array.from(paragraph).every((character) =>
        this.#encodable.has(character.codePointAt(0)),
      );
      const measure = (line: string): number =>
        isStandard ? this.#measureStandardWidth(line, font) : measureShapedWidth(line, font, direction);
      return wrapParagraph(paragraph, (line) => measure(line) <= maxWidth).map((line) =>
        isStandard ? this.#createStandardLine(line, font) : this.#createShapedLine(line, font, direction),
      );
    });
  }

  finish(): void {
    this.#textLayer.finish();
  }

  /** Sums single characters, because the library measures with kerning and draws without. */
  #measureStandardWidth(text: string, { size, isBold }: Font): number {
    const { embedder } = isBold ? this.#bold : this.#regular;
    return Array.from(text).reduce((sum, character) => sum + embedder.widthOfTextAtSize(character, size), 0);
  }

  #createStandardLine(text: string, font: Font): Line {
    const { size, isBold } = font;
    const { embedder, reference } = isBold ? this.#bold : this.#regular;
    return {
      width: this.#measureStandardWidth(text, font),
      ascent: ASCENT * size,
      descent: DESCENT * size,
      draw: (page, x, y) =>
        page.pushOperators(
          beginText(),
          setFontAndSize(page.addFont(reference), size),
          moveText(x, y),
          showText(embedder.encodeText(text)),
          endText(),
        ),
    };
  }

  #createShapedLine(text: string, font: Font, direction: Direction): Line {
    const context = this.#context;
    const { size } = font;
    const width = measureShapedWidth(text, font, direction);
    const bitmap = rasterizeText(text, font, direction);
    const descent = bitmap.height - bitmap.ascent;
    const draw: Line["draw"] = (page, x, y) => {
      const image = context.flateStream(bitmap.bytes, {
        Type: "XObject",
        Subtype: "Image",
        Width: bitmap.columnCount,
        Height: bitmap.rowCount,
        ColorSpace: "DeviceGray",
        BitsPerComponent: BITS_PER_PIXEL,
      });
      page.drawImage(context.register(image), {
        x: x + bitmap.left,
        y: y - descent,
        width: bitmap.width,
        height: bitmap.height,
      });
      if (width > 0)
        this.#textLayer.addLine(page, listVisualOrder(text, font, direction), { x, y, width, size });
    };
    // The bitmap is opaque, so it must not overlap the next line.
    return {
      width,
      ascent: Math.max(ASCENT * size, bitmap.ascent),
      descent: Math.max(DESCENT * size, descent),
      draw,
    };
  }
}
