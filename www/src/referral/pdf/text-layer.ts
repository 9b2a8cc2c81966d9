/** Invisible text under each line that is drawn as a bitmap, so that it can be searched and copied. */

import {
  beginText,
  endText,
  type PDFContext,
  PDFHexString,
  type PDFRef,
  setFontAndSize,
  setTextMatrix,
  showText,
} from "@cantoo/pdf-lib";
import type { Page } from "./file.ts";

/** A Type 3 font has one-byte codes, and a section of a CMap has at most 100. */
const CODES_PER_FONT = 100;
/** Above the code of a space, which some readers treat specially. */
const FIRST_CODE = 33;
/** In thousandths of the font size. */
const GLYPH_WIDTH = 500;

const formatHex = (value: number, digitCount: number): string => value.toString(16).padStart(digitCount, "0");

function createUnicodeMap(characters: string[]): string {
  const mappings = characters.map((character, index) => {
    const units = character.split("").map((unit) => formatHex(unit.charCodeAt(0), 4));
    return `<${formatHex(FIRST_CODE + index, 2)}> <${units.join("")}>`;
  });
  return [
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
    "1 begincodespacerange <00> <ff> endcodespacerange",
    `${String(mappings.length)} beginbfchar`,
    ...mappings,
    "endbfchar endcmap CMapName currentdict /CMap defineresource pop end end",
  ].join("\n");
}

interface EmptyFont {
  reference: PDFRef;
  characters: string[];
}

/** Its fonts have empty glyphs, and only map codes to Unicode. Call `finish` before the document is saved. */
export class TextLayer {
  readonly #context: PDFContext;
  readonly #fonts: EmptyFont[] = [];

  constructor(context: PDFContext) {
    this.#context = context;
  }

  /** Spreads `characters` evenly over `width`, from left to right. `y` is the baseline. */
  addLine(
    page: Page,
    characters: string[],
    line: { x: number; y: number; width: number; size: number },
  ): void {
    const { x, y, width, size } = line;
    const stretch = width / ((characters.length * size * GLYPH_WIDTH) / 1000);
    const runs: { font: EmptyFont; codes: string }[] = [];
    for (const character of characters) {
      const font = this.#getOrCreateFont(character);
      const code = formatHex(FIRST_CODE + font.characters.indexOf(character), 2);
      const last = runs.at(-1);
      if (last?.font === font) last.codes += code;
      else runs.push({ font, codes: code });
    }
    page.pushOperators(beginText(), setTextMatrix(stretch, 0, 0, 1, x, y));
    for (const { font, codes } of runs) {
      page.pushOperators(
        setFontAndSize(page.addFont(font.reference), size),
        showText(PDFHexString.of(codes)),
      );
    }
    page.pushOperators(endText());
  }

  finish(): void {
    const context = this.#context;
    for (const { reference, characters } of this.#fonts) {
      const font = context.obj({
        Type: "Font",
        Subtype: "Type3",
        FontBBox: [0, -200, GLYPH_WIDTH, 800],
        FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
        CharProcs: { empty: context.register(context.stream(`${String(GLYPH_WIDTH)} 0 d0`)) },
        Encoding: { Type: "Encoding", Differences: [FIRST_CODE, ...characters.map(() => "empty")] },
        FirstChar: FIRST_CODE,
        LastChar: FIRST_CODE + characters.length - 1,
        Widths: characters.map(() => GLYPH_WIDTH),
        ToUnicode: context.register(context.flateStream(createUnicodeMap(characters))),
      });
      context.assign(reference, font);
    }
  }

  #getOrCreateFont(character: string): EmptyFont {
    const existing = this.#fonts.find(({ characters }) => characters.includes(character));
    if (existing) return existing;
    let font = this.#fonts.at(-1);
    if (!font || font.characters.length === CODES_PER_FONT) {
      font = { reference: this.#context.nextRef(), characters: [] };
      this.#fonts.push(font);
    }
    font.characters.push(character);
    return font;
  }
}
